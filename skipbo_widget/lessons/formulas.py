"""LaTeX as MathML, which browsers draw with no script."""

from __future__ import annotations

import re
from functools import lru_cache
from html import escape, unescape
from xml.etree.ElementTree import Element

from ..engine.typed import quoted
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


@lru_cache(1024)
def mathml(latex: str, *, block: bool = False) -> str:
    """Raises ValueError, with the reason, for a formula that cannot be drawn."""
    from latex2mathml.converter import convert_to_element  # reads a large table, which most lessons do not need

    if len(latex) > MAX_FORMULA_LENGTH:
        raise ValueError(f"A formula can have {MAX_FORMULA_LENGTH:,} characters at most.")
    if macro := _MACRO.search(latex):  # a few of them can expand without end
        raise ValueError(f"{quoted(macro[0])} cannot be used. Write the formula out.")
    try:
        root = convert_to_element(latex, display="block" if block else "inline")
    except Exception:  # the converter's errors have no common base
        raise ValueError("Check that its braces match, and that nothing is missing after a command.") from None
    for element in root.iter():
        if element.tag == "mi" and _UNKNOWN_COMMAND.fullmatch(element.text or ""):
            raise ValueError(f"The command {quoted(element.text)} is not known.")
        if element.tag == "mfrac" and len(element) != 2:
            raise ValueError("A fraction needs two parts, each in braces.")
    return _written(root)


def _written(element: Element, depth: int = 0) -> str:
    if depth > _MAX_DEPTH:
        raise ValueError("It has too many braces inside one another.")
    tag = element.tag if _TAGS.fullmatch(element.tag) else "mrow"
    kept = (
        f' {name}="{value}"'
        for name, value in element.attrib.items()
        if _ATTRIBUTES.fullmatch(name) and _VALUE.fullmatch(value)
    )
    inside = escape(unescape(element.text or "")) + "".join(_written(child, depth + 1) for child in element)
    return f"<{tag}{''.join(kept)}>{inside}</{tag}>"
