"""HTML from the templates in templates/. Every value is escaped, unless a template marks it `safe`."""

from __future__ import annotations

import re
from pathlib import Path

from jinja2 import Environment, FunctionLoader, StrictUndefined

from ..engine.language import current

_TEMPLATES = Path(__file__).parent / "templates"


def _source(name: str) -> str:
    """Return a template as one line. A Markdown host would take indented HTML for code."""
    return re.sub(r"\n\s*", "", (_TEMPLATES / name).read_text("utf-8"))


_ENVIRONMENT = Environment(loader=FunctionLoader(_source), autoescape=True, undefined=StrictUndefined)


def render(template: str, /, **values: object) -> str:
    """Return the HTML of that template. It also gets the `language` that is spoken."""
    return _ENVIRONMENT.get_template(template).render(language=current(), **values)
