"""A person's history as charts. On the table they take its colours, and in a notebook they have their own."""

from __future__ import annotations

from html import escape

from ..engine.grammar import in_tenths
from .images import chart_svg

WIDTH, HEIGHT, LEFT, MARGIN = 380, 170, 72, 12
_PAPER, _INK, _ACCENT = "var(--paper,#fff)", "var(--faint,#566072)", "var(--accent,#1a5fc4)"


def _svg(width: int, height: int, shapes: list[str], texts: list[str], label: str) -> str:
    paper = f'<rect width="{width}" height="{height}" style="fill:{_PAPER}"/>'
    return chart_svg(width, height, [paper, *shapes], [f'<g style="fill:{_INK}">', *texts, "</g>"], label)


def loss_chart(rounds: list[tuple[float, bool]], levels: dict[str, float], label: str) -> str:
    """Each round's loss, with a full dot for a win, beside a dashed line for each level."""
    top = max(1.25 * max(levels.values()), *(loss for loss, _ in rounds), 0)

    def y(loss: float) -> int:
        return round(HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * loss / top)

    shapes, texts = [], []
    for name, loss in levels.items():
        texts.append(f'<text y="{y(loss) / HEIGHT:.1%}" dy="0.35em">{escape(name)}</text>')
        number = in_tenths(loss)
        texts.append(f'<text x="100%" y="{y(loss) / HEIGHT:.1%}" dy="-0.25em" text-anchor="end">{number}</text>')
        shapes.append(f'<path d="M{LEFT} {y(loss)}H{WIDTH}" style="stroke:{_INK}" stroke-dasharray="3 5"/>')
    gap = (WIDTH - LEFT - 2 * MARGIN) / max(9, len(rounds) - 1)
    points = [(round(LEFT + MARGIN + gap * index), y(loss), won) for index, (loss, won) in enumerate(rounds)]
    line, pen = " ".join(f"{x},{height}" for x, height, _ in points), f"stroke:{_ACCENT};stroke-width:2"
    shapes.append(f'<polyline points="{line}" style="fill:none;{pen}"/>')
    for x, height, won in points:
        shapes.append(f'<circle cx="{x}" cy="{height}" r="4.5" style="fill:{_ACCENT if won else _PAPER};{pen}"/>')
    return _svg(WIDTH, HEIGHT, shapes, texts, label)


def habit_bars(rows: list[tuple[str, float, str]]) -> str:
    """A title, a size and a remark for each. Empty, if all the sizes are nought."""
    rows, shapes, texts = [row for row in rows if row[1]], [], []
    for index, (title, size, remark) in enumerate(rows):
        top, length = 34 * index, round(WIDTH * size / rows[0][1])
        texts.append(f'<text y="{top + 16}">{escape(title)}</text>')
        texts.append(f'<text x="100%" y="{top + 16}" text-anchor="end">{escape(remark)}</text>')
        shapes.append(f'<rect y="{top + 22}" width="{length}" height="7" rx="3" style="fill:{_ACCENT}"/>')
    return _svg(WIDTH, 34 * len(rows), shapes, texts, ", ".join(row[0] for row in rows)) if rows else ""
