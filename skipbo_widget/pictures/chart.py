"""A review's chart of winning chances, for the notebook and for the table."""

from __future__ import annotations

from html import escape

from ..engine.game import Game, tree_of
from .images import chart_svg
from .words import say

WIDTH, HEIGHT, MARGIN = 600, 150, 8


def chart_points(game: Game) -> tuple[list[list[tuple[int, int, bool]]], int]:
    """For each round: the step, the chance and whether a better line branches off there. Also the last step."""
    rounds, step = [], 0
    for scene in tree_of(game).scenes:
        line = list(enumerate(scene.main_line(), step))
        known = [(at, node) for at, node in line if node in tree_of(game).chances]
        rounds.append(
            [(at, tree_of(game).chances[node], bool(node.children[1:] and node.blocks)) for at, node in known]
        )
        step += len(line)
    return [points for points in rounds if points], max(1, step - 1)


def chart(game: Game) -> str:
    """An SVG in which step 0 is at the left edge and the last step at the right. Empty, if there are no chances."""
    rounds, steps = chart_points(game)
    if not rounds:
        return ""

    def at(step: int, chance: int) -> tuple[int, int]:
        return round(WIDTH * step / steps), round(MARGIN + (HEIGHT - 2 * MARGIN) * (1 - chance / 100))

    shapes = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#17503f"/>']
    for chance, dash in ((100, 0), (50, 6), (0, 0)):
        shapes.append(f'<path d="M0 {at(0, chance)[1]}H{WIDTH}" stroke="#6f9f89" stroke-dasharray="{dash}"/>')
    for points in rounds:
        line = " ".join("{} {}".format(*at(step, chance)) for step, chance, _ in points)
        (left, middle), (right, _) = at(points[0][0], 50), at(points[-1][0], 50)
        shapes.append(f'<path d="M{left} {middle} {line} {right} {middle}" fill="#fff" opacity=".18"/>')
        shapes.append(f'<path d="M{line}" fill="none" stroke="#fff" stroke-width="3" stroke-linejoin="round"/>')
        dots = (at(step, chance) for step, chance, marked in points if marked)
        shapes += [f'<circle cx="{x}" cy="{y}" r="8" fill="#ff8a80" stroke="#17503f"/>' for x, y in dots]
    ends = (say("chart-top"), 'y="1.2em"'), (say("chart-bottom"), 'y="100%" dy="-0.6em"')
    texts = [f'<text x="6" {where} fill="#e3f3ea">{escape(text)}</text>' for text, where in ends]
    return chart_svg(WIDTH, HEIGHT, shapes, texts, chart_in_words(game))


def chart_in_words(game: Game) -> str:
    chances = [chance for points in chart_points(game)[0] for _, chance, _ in points]
    return say("chart-told", first=chances[0], last=chances[-1], low=min(chances), high=max(chances))
