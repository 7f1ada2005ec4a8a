"""An SVG as HTML, for the table's pictures and the coach's chart."""

import base64
from html import escape


def image_tag(svg: str, description: str) -> str:
    """An `<img>`, which survives a notebook's sanitiser where inline SVG does not."""
    data = base64.b64encode(svg.encode()).decode()
    return f'<img alt="{escape(description)}" src="data:image/svg+xml;base64,{data}" style="max-width:100%">'
