/** What prose and hints point at: lit places, and arrows that run through the gaps between the cards. */

import { render, svg } from "lit-html";
import { atTable, find, findAll, type Surface } from "../context";
import type { Arrow } from "../protocol";
import { chosenRow } from "./analysis";
import { holderFor, holderOf, localRect, topOf } from "./geometry";

type Point = [x: number, y: number];
const POINTERS = "[data-lights], [data-arrow]";
const HEAD = 8;

export const placesOf = ({ dataset }: HTMLElement) => (dataset.lights ?? dataset.arrow ?? "").split("\n");
const middle = (rect: DOMRect) => rect.left + rect.width / 2;

/** A pointer is a link to its place, where a screen reader then finds the cards. */
export function enablePointers({ root }: Surface, signal: AbortSignal): void {
  const follow = (event: Event) => {
    const pointer = (event.target as Element).closest<HTMLElement>('a[href="#"]');
    if (!pointer) return;
    event.preventDefault();
    const holders = placesOf(pointer).map((place) => holderOf(root, place));
    for (const holder of holders) holder?.animate({ opacity: [1, 0.3, 1] }, { duration: 350, iterations: 2 });
    (holders[0] && (find(holders[0], "button") ?? holders[0]))?.focus();
  };
  root.addEventListener("click", follow, { signal });
}

export function drawPointers({ root, context }: Surface): void {
  const view = atTable(context())?.view;
  const layer = find(root, ".arrows") as HTMLElement;
  // A task's lead-in speaks of the cards before the first move.
  const pointers = findAll(root, POINTERS).filter(
    (one) => one.offsetParent && !(view?.attempt.moves && one.closest(".story, .task")),
  );
  const lit = pointers.filter((one) => one.dataset.lights).flatMap(placesOf);
  const holders = lit.map((place) => holderFor(root, place));
  for (const holder of findAll(root, "[data-place], [data-area]")) {
    const isGoneCard = holder.dataset.area && !lit.includes(holder.dataset.area);
    holder.toggleAttribute("data-lit", holders.includes(holder) && !isGoneCard);
  }
  const planned = view?.coach.hint?.arrows ?? view?.attempt.help?.arrows ?? chosenRow(context())?.arrows ?? [];
  const written = pointers.filter((one) => one.dataset.arrow).map(placesOf);
  const arrows = [...planned, ...written.map(([source = "", target = ""]) => ({ source, target }))];
  if (!arrows.length && !layer.childElementCount) return;
  render(
    svg`${arrows.map((arrow) => shaft(route(root, arrow)))}${planned.length > 1 ? badges(root, planned) : ""}`,
    layer,
  );
}

/** A demo's rows have a free lane between them. Within a row, an arrow goes over the cards. */
function routeBetweenRows(from: DOMRect, to: DOMRect): Point[] {
  const goesUp = to.bottom < from.top;
  const goesDown = to.top > from.bottom;
  const lane = goesUp ? to.bottom + HEAD + 5 : Math.min(to.top, goesDown ? to.top : from.top) - HEAD - 5;
  return [
    [middle(from), goesDown ? from.bottom : from.top],
    [middle(from), lane],
    [middle(to), lane],
    [middle(to), goesUp ? to.bottom : to.top],
  ];
}

function route(root: ShadowRoot, { source, target }: Arrow): Point[] {
  const [start, end, centre] = [topOf(root, source), topOf(root, target), find(root, ".centre")];
  if (!start || !end) return [];
  if (!centre) return routeBetweenRows(localRect(root, start), localRect(root, end));
  const [from, to, band] = [start, end, centre].map((element) => localRect(root, element)) as [
    DOMRect,
    DOMRect,
    DOMRect,
  ];
  const [x, toX] = [middle(from), middle(to)];
  const [aboveHand, underBuilds] = [from.top - 5, to.bottom + HEAD + 5];
  if (from.top < band.top) {
    const beside = to.left - HEAD - 3;
    const low = to.top + to.height / 2;
    const ending: Point[] =
      to.top < band.top
        ? [
            [toX, band.top],
            [toX, to.bottom],
          ]
        : [
            [beside, band.top],
            [beside, low],
            [to.left, low],
          ];
    return [[x, from.bottom], [x, band.top], ...ending];
  }
  if (to.top > band.bottom) {
    const below = Math.max(aboveHand, to.bottom + 2);
    return [
      [x, from.top],
      [x, below],
      [toX, below],
      [toX, Math.min(to.bottom, below - HEAD - 2)],
    ];
  }
  const piles = findAll(root, ".mine .piles [data-place]").map((pile) => localRect(root, pile));
  const edges = piles.map((pile, index) => (pile.right + (piles[index + 1]?.left ?? pile.right + 12)) / 2);
  const gaps = [(piles[0]?.left ?? 0) - 6, ...edges];
  const inHand = start.closest(".hand") !== null;
  const near = inHand ? (x + toX) / 2 : x + Math.sign(toX - x || 1) * from.width * 0.6;
  const gap = gaps.sort((a, b) => Math.abs(a - near) - Math.abs(b - near))[0] ?? x;
  const side = from.top + from.height / 2;
  const leaving: Point[] = inHand
    ? [
        [x, from.top],
        [x, aboveHand],
        [gap, aboveHand],
      ]
    : [
        [gap < x ? from.left : from.right, side],
        [gap, side],
      ];
  return [...leaving, [gap, underBuilds], [toX, underBuilds], [toX, to.bottom]];
}

function shaft(points: Point[]) {
  const [[x, y] = [0, 0], [toX, toY] = [0, 0]] = points.slice(-2);
  const angle = Math.atan2(toY - y, toX - x);
  const line = [...points.slice(0, -1), [toX - HEAD * Math.cos(angle), toY - HEAD * Math.sin(angle)]].join(" ");
  const turned = `translate(${toX} ${toY})rotate(${(angle * 180) / Math.PI})`;
  return points.length ? svg`<polyline points=${line}/><path transform=${turned} d="M1 0l-10-7v14z"/>` : "";
}

/** The order of a plan, at the lower corner of each card that is to move. */
function badges(root: ShadowRoot, arrows: Arrow[]) {
  return [...new Set(arrows.map(({ source }) => source))].map((place) => {
    const card = topOf(root, place);
    const numbers = arrows.flatMap(({ source }, index) => (source === place ? [index + 1] : []));
    const { left, bottom } = card ? localRect(root, card) : new DOMRect();
    return svg`<g transform="translate(${left} ${bottom})"><rect x="-0.3em" y="-0.75em" width="${0.4 + 0.8 * numbers.length}em" height="1.15em" rx="0.6em"/><text x="${0.4 * numbers.length - 0.1}em" y="0.17em">${numbers.join()}</text></g>`;
  });
}
