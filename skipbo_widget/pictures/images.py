"""An SVG as HTML, for the table's pictures and the coach's chart."""

import base64
from html import escape


def image_tag(svg: str, description: str) -> str:
    """An `<img>`, which survives a notebook's sanitiser where inline SVG does not."""
    return f'<img alt="{escape(description)}" src="{data_address(svg)}" style="max-width:100%">'


def data_address(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


def chart_svg(width: int, height: int, shapes: list[str], texts: list[str], label: str) -> str:
    """Its shapes shrink with it, and its texts stay readable."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img" '
        f'aria-label="{escape(label)}" font-family="sans-serif" font-size="15" style="aspect-ratio:{width}/{height}">'
        f'<svg viewBox="0 0 {width} {height}">{"".join(shapes)}</svg>{"".join(texts)}</svg>'
    )
