"""LaTeX as MathML, which browsers draw with no script."""

from __future__ import annotations

import re
from functools import lru_cache
from html import escape, unescape
from xml.etree.ElementTree import Element

from ..engine.typed import quoted
from .complaints import complain
from .limits import MAX_FORMULA_LENGTH

# The converter passes an author's tags, links and styles through, so only what is listed here is written out.
_TAGS = re.compile(
    "m(?:ath|i|n|o|text|space|row|frac|sqrt|root|style|phantom|su[bp]|subsup|over|under(?:over)?|t[rd]|table)"
)
_ATTRIBUTES = re.compile(
    "display(?:style)?|mathvariant|stretchy|fence|form|accent(?:under)?|largeop|movablelimits|linethickness"
    "|(?:min|max)size|columnalign|scriptlevel|width"
)
_VALUE = re.compile(r"[a-z -]+|[0-9](?:\.[0-9]+)?(?:em)?")
_MAX_DEPTH = 60
_MACRO = re.compile(r"\\(?:(?:re)?new(?:command|environment)|def)(?![a-zA-Z])")
_UNKNOWN_COMMAND = re.compile(r"\\[a-zA-Z]+")

_ENVIRONMENT = re.compile(r"\\(begin|end)\s*\{([^{}]*)\}")
_ENVIRONMENTS = re.compile(r"align\*?|split|array|cases|(?:[pbBvV]|small)?matrix\*?")
_SAME_AS = {"aligned": "align*", "gathered": "matrix", "gather": "matrix", "gather*": "matrix"}
# Browsers draw no <menclose>.
_STRIKE = "linear-gradient(to {}, #0000 46%, currentColor 48% 52%, #0000 54%)"
_ENCLOSURES = {
    "box": "border:1px solid;padding:.2em",
    "updiagonalstrike": f"background:{_STRIKE.format('top left')}",
    "downdiagonalstrike": f"background:{_STRIKE.format('top right')}",
    "updiagonalstrike downdiagonalstrike": f"background:{_STRIKE.format('top left')},{_STRIKE.format('top right')}",
}


@lru_cache(1024)
def mathml(latex: str, *, block: bool = False) -> str:
    """Raises ValueError, with the reason, for a formula that cannot be drawn."""
    from latex2mathml.converter import convert_to_element  # reads a large table, which most lessons do not need

    if len(latex) > MAX_FORMULA_LENGTH:
        raise ValueError(complain("formula-too-long", most=f"{MAX_FORMULA_LENGTH:,}"))
    if macro := _MACRO.search(latex):  # a few of them can expand without end
        raise ValueError(complain("formula-macro", command=quoted(macro[0])))
    latex = _ENVIRONMENT.sub(_known_environment, latex)
    try:
        root = convert_to_element(latex, display="block" if block else "inline")
    except Exception:  # the converter's errors have no common base
        raise ValueError(complain("formula-broken")) from None
    for element in root.iter():
        if element.tag == "mi" and _UNKNOWN_COMMAND.fullmatch(element.text or ""):
            raise ValueError(complain("formula-unknown", command=quoted(element.text)))
        if element.get("linebreak") or (element.tag, element.text) == ("mi", "&"):
            raise ValueError(complain("formula-lines", begin=r"\begin{aligned}", end=r"\end{aligned}"))
        if element.tag == "mfrac" and len(element) != 2:
            raise ValueError(complain("formula-fraction"))
    return _written(root)


def _known_environment(found: re.Match[str]) -> str:
    """The converter passes over one that it does not know."""
    name = _SAME_AS.get(found[2], found[2])
    if not _ENVIRONMENTS.fullmatch(name):
        raise ValueError(complain("formula-unknown", command=quoted(found[0])))
    return f"\\{found[1]}{{{name}}}"


def _written(element: Element, depth: int = 0) -> str:
    if depth > _MAX_DEPTH:
        raise ValueError(complain("formula-too-deep"))
    tag = element.tag if _TAGS.fullmatch(element.tag) else "mrow"
    kept = [
        f' {name}="{value}"'
        for name, value in element.attrib.items()
        if _ATTRIBUTES.fullmatch(name) and _VALUE.fullmatch(value)
    ]
    if element.tag == "menclose":
        if (style := _ENCLOSURES.get(notation := element.get("notation", ""))) is None:
            raise ValueError(complain("formula-unknown", command=quoted(notation)))
        kept.append(f' style="{style}"')
    if (side := element.get("columnalign")) in ("left", "right"):  # which Chromium takes only as a style
        kept.append(f' style="text-align:{side};text-align:-webkit-{side}"')
    inside = escape(unescape(element.text or "")) + "".join(_written(child, depth + 1) for child in element)
    return f"<{tag}{''.join(kept)}>{inside}</{tag}>"
