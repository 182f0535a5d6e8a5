"""Pages to print: each is one file that runs no script and fetches nothing.

A page is a template in `templates/` that extends `shell.html`. Every value that it prints is escaped.
"""

from jinja2 import Environment, PackageLoader, StrictUndefined

from service.render.words import one_line

POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"

_TEMPLATES = Environment(
    loader=PackageLoader("service.render"),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["one_line"] = one_line


def document(template: str, **values: object) -> str:
    """The page repeats its `POLICY` in a `meta` tag, so that a saved copy keeps to it too."""
    return _TEMPLATES.get_template(template).render(policy=POLICY, **values)
