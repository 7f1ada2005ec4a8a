"""Card art, and positions and charts as SVG."""
