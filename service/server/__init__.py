"""The `warband` command: gunicorn, with a worker made for an app that never waits on I/O."""

import argparse
import os
import sys

from service import __version__
from service.settings import VARIABLES, Settings, SettingsError


def main() -> None:
    variables = (
        f"  {name:<22}{variable.expects}\n{'':<24}(default: {variable.default})" for name, variable in VARIABLES.items()
    )
    parser = argparse.ArgumentParser(
        prog="warband",
        description="Serve the orc role-playing games Grunt and OLOG as a JSON API.",
        epilog="\n".join(["environment:", *variables]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"warband {__version__}")
    parser.parse_args()
    try:
        settings = Settings.from_env()
    except SettingsError as error:
        sys.exit(str(error))
    # gunicorn reads this one as it is imported, and fails on an empty value.
    os.environ.pop("WEB_CONCURRENCY", None)
    from service.server.master import serve

    serve(settings)
