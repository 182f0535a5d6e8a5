"""The manual is true: its links lead somewhere, and its `sh` blocks that curl localhost:8000 work on a real server.

A page's blocks share one shell and one directory, in order. A `text` block right after one is its output, in which
`…` stands for anything. An HTTP error fails, unless the block or its output names that status, as in `# 409`.
"""

import os
import re
import subprocess
from dataclasses import dataclass

import pytest

from tests.support.live import ROOT
from tests.support.programs import need

ABOUT_OTHER_SERVERS = {"deploying.md", "operating.md"}
BLOCK = re.compile(r"^```sh\n(?P<commands>.*?)^```\n(?:\s*^```text\n(?P<output>.*?)^```$)?", re.MULTILINE | re.DOTALL)
FUNCTION = re.compile(r"^(\w+)\(\) \{", re.MULTILINE)
STATUS = re.compile(r"^< HTTP/[\d.]+ (\d{3})", re.MULTILINE)


@dataclass(frozen=True)
class Example:
    line: int
    commands: str
    output: str | None


def examples_in(page):
    """The blocks that call the service, themselves or through a shell function that an earlier one defined."""
    examples, functions = [], set()
    for block in BLOCK.finditer(page):
        commands = block["commands"]
        if ("curl" in commands and "localhost:8000" in commands) or functions.intersection(commands.split()):
            examples.append(Example(page.count("\n", 0, block.start()) + 1, commands, block["output"]))
            functions.update(FUNCTION.findall(commands))
    return examples


def run(examples, url, directory):
    """Leave each example's output and curl's trace in `directory`, and `.done` once all of its commands passed."""
    need("curl")
    need("jq")
    # Whatever host an example names, curl reaches only the test's own server.
    server = url.removeprefix("http://")
    (directory / ".curlrc").write_text(f'connect-to = "::{server}"\nnoproxy = "*"\nsilent\nverbose\n')
    script = "".join(
        f'{{\n{each.commands}}} >"$CURL_HOME/{each.line}.out" 2>"$CURL_HOME/{each.line}.err"\n'
        f'touch "$CURL_HOME/{each.line}.done"\n'
        for each in examples
    )
    environment = os.environ | {"CURL_HOME": str(directory)}
    command = ["bash", "-euo", "pipefail", "-c", script]
    subprocess.run(command, cwd=directory, env=environment, stdin=subprocess.DEVNULL, timeout=120)


def check(page, url, directory):
    examples = examples_in(page)
    run(examples, url, directory)
    for example in examples:
        where = f"the example at line {example.line}"
        printed, trace = (
            (directory / f"{example.line}.{stream}").read_text("utf-8", "replace") for stream in ("out", "err")
        )
        for status in STATUS.findall(trace):
            named = re.search(rf"\b{status}\b", example.commands + (example.output or ""))
            assert int(status) < 400 or named, f"{where} got a {status} that it does not name:\n{printed}"
        assert (directory / f"{example.line}.done").exists(), f"{where} failed:\n{trace}"
        if example.output is not None:
            shown = ".*".join(map(re.escape, example.output.strip().split("…")))
            assert re.fullmatch(shown, printed.strip(), re.DOTALL), f"{where} prints something else:\n{printed}"


PAGES = [
    page
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
    if page.name not in ABOUT_OTHER_SERVERS and examples_in(page.read_text("utf-8"))
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_runs_as_written(page, url, tmp_path):
    check(page.read_text("utf-8"), url, tmp_path)


@pytest.mark.parametrize(
    ("page", "complaint"),
    [
        ("```sh\ncurl localhost:8000/v1/elf | jq .code\n```\n", "got a 404"),
        ("```sh\ncurl localhost:8000/healthz | jq -e .missing\n```\n", "failed"),
        ("```sh\nask() { curl localhost:8000/$1; }\n```\n\n```sh\nask elf\n```\n", "line 5 got a 404"),
        ("```sh\ncurl localhost:8000/healthz | jq -r .status\n```\n\n```text\nasleep\n```\n", "prints something else"),
    ],
    ids=["error", "failure", "function", "output"],
)
def test_an_untrue_page_is_caught(page, complaint, url, tmp_path):
    with pytest.raises(AssertionError, match=complaint):
        check(page, url, tmp_path)


def anchors(page):
    """The ids that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "integrations/README.md"):
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name} links to {path}"
            assert not anchor or anchor in anchors(target), f"{page.name} links to {path}#{anchor}"
