"""A person's history as charts. On the table they take its colours, and in a notebook they have their own."""

from __future__ import annotations

from html import escape

WIDTH, HEIGHT, LEFT, MARGIN = 380, 170, 72, 12
_PAPER, _INK, _ACCENT = "var(--paper,#fff)", "var(--faint,#566072)", "var(--accent,#1a5fc4)"


def _svg(width: int, height: int, shapes: list[str], label: str) -> str:
    size = f'width="{width}" height="{height}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" role="img" '
        f'aria-label="{escape(label)}" font-family="sans-serif" font-size="15" style="fill:{_INK}">'
        f'<rect {size} style="fill:{_PAPER}"/>{"".join(shapes)}</svg>'
    )


def loss_chart(rounds: list[tuple[float, bool]], levels: dict[str, float], label: str) -> str:
    """Each round's loss, with a full dot for a win, beside a dashed line for each level."""
    top = max(1.25 * max(levels.values()), *(loss for loss, _ in rounds), 0)

    def y(loss: float) -> int:
        return round(HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * loss / top)

    shapes = []
    for name, loss in levels.items():
        shapes.append(f'<text y="{y(loss) + 5}">{escape(name)}</text>')
        shapes.append(f'<path d="M{LEFT} {y(loss)}H{WIDTH}" style="stroke:{_INK}" stroke-dasharray="3 5"/>')
    gap = (WIDTH - LEFT - 2 * MARGIN) / max(9, len(rounds) - 1)
    points = [(round(LEFT + MARGIN + gap * index), y(loss), won) for index, (loss, won) in enumerate(rounds)]
    line, pen = " ".join(f"{x},{height}" for x, height, _ in points), f"stroke:{_ACCENT};stroke-width:2"
    shapes.append(f'<polyline points="{line}" style="fill:none;{pen}"/>')
    for x, height, won in points:
        shapes.append(f'<circle cx="{x}" cy="{height}" r="4.5" style="fill:{_ACCENT if won else _PAPER};{pen}"/>')
    return _svg(WIDTH, HEIGHT, shapes, label)


def habit_bars(rows: list[tuple[str, float, str]]) -> str:
    """A title, a size and a remark for each. Empty, if all the sizes are nought."""
    rows, shapes = [row for row in rows if row[1]], []
    for index, (title, size, remark) in enumerate(rows):
        top, length = 34 * index, round(WIDTH * size / rows[0][1])
        shapes.append(f'<text y="{top + 16}">{escape(title)}</text>')
        shapes.append(f'<text x="{WIDTH}" y="{top + 16}" text-anchor="end" font-size="13">{escape(remark)}</text>')
        shapes.append(f'<rect y="{top + 22}" width="{length}" height="7" rx="3" style="fill:{_ACCENT}"/>')
    return _svg(WIDTH, 34 * len(rows), shapes, ", ".join(row[0] for row in rows)) if rows else ""
