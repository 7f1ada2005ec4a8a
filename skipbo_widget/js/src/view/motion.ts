/** Cards in flight. The table is already up to date: these are copies that fly over it. */

import { render } from "lit-html";
import { find, findAll, SPEEDS, type Surface } from "../context";
import type { Flight, Frame, TableView } from "../protocol";
import { cardView } from "./card";
import { localRect, topOf } from "./geometry";

const FLIGHT_MS = 340;
const STAGGER_MS = 70;
const FADE_MS = 500;
const STARS = 12;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** Where the hand cards lay when the table was last painted. */
const handCards = new WeakMap<ShadowRoot, Map<string, DOMRect>>();

function floating(root: ShadowRoot, { left, top, width }: DOMRect): HTMLElement {
  const element = document.createElement("div");
  element.style.cssText = `left:${left}px;top:${top}px;width:${width}px`;
  return (find(root, ".sky") as HTMLElement).appendChild(element);
}

export function floatingCard(root: ShadowRoot, card: string, at: DOMRect): HTMLElement {
  const element = floating(root, at);
  render(cardView(card), element);
  return element;
}

function rectOf(root: ShadowRoot, place: string): DOMRect | undefined {
  const element = topOf(root, place);
  const rect = element ? localRect(root, element) : undefined;
  return rect && new DOMRect(rect.left, rect.top, Math.min(rect.width, rect.height / 1.4), rect.height);
}

/** Whether going on has undone a learner's moves. If the lesson makes the very same move, nothing has changed. */
export function werePutBack({ view: before }: Frame, { view }: Frame): boolean {
  if (before.kind !== "table" || view.kind !== "table" || !before.attempt.moves || view.ending) return false;
  const cards = ({ board }: TableView) => JSON.stringify([board.seats, board.builds]);
  return view.screen.index !== before.screen.index && cards(view) !== cards(before);
}

/** Call this once a frame is drawn. `before` is the one before it, if that showed other cards or another screen. */
export function animate({ root, context }: Surface, before: Frame | null, { flights, view }: Frame): void {
  const dropped = find(root, ".sky .dropped");
  const start = dropped ? localRect(root, dropped) : handCards.get(root)?.get(flights[0]?.source ?? "");
  const hand = findAll(root, ".hand button").reverse();
  handCards.set(root, new Map(hand.map((card) => [card.dataset.place ?? "", localRect(root, card)])));
  if (before?.view.kind !== "table" || view.kind !== "table") return;

  for (const card of findAll(root, ".sky > :not(.dragged)")) card.remove();
  if (reducedMotion.matches) return;
  const duration = Math.min(FLIGHT_MS, SPEEDS[context().page.speed] * 0.6);
  const scene = ({ address }: { address: string }) => address.split(".")[0];
  // Other cards come in with a fade, so that nobody takes the change for a move.
  const isCut = context().page.putBack || scene(view.screen) !== scene(before.view.screen);
  if (isCut) find(root, ".felt")?.animate({ opacity: [0, 1] }, FADE_MS);
  let delay = isCut ? FADE_MS : 0;
  for (const flight of duration ? flights : []) {
    const from = (flight.kind === "move" && !isCut && start) || rectOf(root, flight.source);
    const to = rectOf(root, flight.target);
    if (from && to) delay = fly(root, flight, from, to, delay, duration);
  }
  const pile = flights[0] && view.attempt.verdict?.right && rectOf(root, flights[0].target);
  if (pile) sparkle(root, pile, duration);
}

/** Returns the time at which the last card lands. */
function fly(root: ShadowRoot, flight: Flight, from: DOMRect, to: DOMRect, delay: number, duration: number): number {
  const copies = Math.min(flight.cards, 5);
  const transform = `translate(${to.left - from.left}px,${to.top - from.top}px) scale(${to.width / from.width})`;
  // A completed pile rests a moment, so that its 12 is seen.
  const pause = flight.kind === "complete" ? duration : 0;
  for (let copy = 0; copy < copies; copy++) {
    const card = floatingCard(root, flight.card, from);
    card.style.opacity = "0";
    if (pause) card.animate({ opacity: [1, 1] }, { delay, duration: pause + copy * STAGGER_MS });
    const timing = { delay: delay + pause + copy * STAGGER_MS, duration, easing: "ease-in-out" };
    card.animate({ transform: ["none", transform], opacity: [1, 1] }, timing).onfinish = () => card.remove();
  }
  const landed = topOf(root, flight.target);
  if (flight.kind === "move" && landed?.matches(".card")) landed.animate({ opacity: [0, 0] }, delay + duration);
  return delay + pause + duration + (copies - 1) * STAGGER_MS;
}

function sparkle(root: ShadowRoot, pile: DOMRect, delay: number): void {
  for (let number = 0; number < STARS; number++) {
    const star = floating(root, new DOMRect(pile.left + pile.width / 2 - 12, pile.top + pile.height / 2 - 16, 24));
    const [angle, reach] = [(number / STARS) * 2 * Math.PI, pile.width * (1.3 + (number % 2) * 0.7)];
    const transform = ["scale(.4)", `translate(${reach * Math.cos(angle)}px,${reach * Math.sin(angle)}px)`];
    Object.assign(star, { className: "star", textContent: "★" });
    star.animate({ transform, opacity: [1, 1, 0] }, { delay, duration: 900, easing: "ease-out" }).onfinish = () =>
      star.remove();
  }
}
