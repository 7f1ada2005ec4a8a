/** A hint's plan, drawn over the table as numbered arrows. */

import { render, svg } from "lit-html";
import type { App } from "./app";
import { topOf } from "./motion";

const CLEARANCE = 24; // each end stops short, to leave the card's number readable

export function drawArrows(app: App): void {
  const layer = app.find(".arrows") as HTMLElement;
  const moves = app.frame.coach.hint?.arrows ?? [];
  if (!moves.length && !layer.childElementCount) return;
  const corner = layer.getBoundingClientRect();
  const centre = (place: string) => {
    const { left, top, width, height } = topOf(app, place)?.getBoundingClientRect() ?? corner;
    return [left + width / 2 - corner.left, top + height / 2 - corner.top] as const;
  };
  // Cards that take the same way share an arrow.
  const ways = new Map<string, { from: string; to: string; numbers: number[] }>();
  for (const [index, [from, to]] of moves.entries()) {
    const way = ways.get(from + to) ?? { from, to, numbers: [] };
    way.numbers.push(index + 1);
    ways.set(from + to, way);
  }
  const arrows = [...ways.values()].map(({ from, to, numbers }) => {
    const [[x, y], [toX, toY]] = [centre(from), centre(to)];
    const [angle, tip] = [Math.atan2(toY - y, toX - x), Math.hypot(toX - x, toY - y) - CLEARANCE];
    const along = Math.min(tip - 26, 62); // just off the card
    const [badgeX, badgeY] = [x + along * Math.cos(angle), y + along * Math.sin(angle)];
    const label = numbers.map((number) => `${number}.`).join("");
    const width = 9 + 11 * numbers.length;
    return [
      svg`<path transform="translate(${x} ${y})rotate(${(angle * 180) / Math.PI})" d="M34-2.5H${tip - 14}v-6l14 8.5-14 8.5v-6H34z"/>`,
      svg`<rect x=${badgeX - width / 2} y=${badgeY - 10} width=${width} height="20" rx="10"/><text x=${badgeX} y=${badgeY + 4}>${label}</text>`,
    ];
  });
  render(svg`${arrows.map(([shaft]) => shaft)}${arrows.map(([, badge]) => badge)}`, layer);
}
