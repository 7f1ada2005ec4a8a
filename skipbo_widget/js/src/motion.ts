/** Cards in flight. The table is already up to date: these are copies that fly over it. */

import { render } from "lit-html";
import type { App } from "./app";
import { cardView } from "./board";
import type { Flight } from "./frame";
import { SPEEDS } from "./pacer";

const FLIGHT_MS = 340;
const STAGGER_MS = 70;

export function floatingCard(app: App, card: string, at: DOMRect): HTMLElement {
  const element = document.createElement("div");
  const sky = app.find(".sky") as HTMLElement;
  render(cardView(card), element);
  const origin = sky.getBoundingClientRect();
  element.style.cssText = `left:${at.left - origin.left}px;top:${at.top - origin.top}px;width:${at.width}px`;
  return sky.appendChild(element);
}

/** The top card at a place, or the place itself when it is empty. */
export function topOf(app: App, place: string): Element | null {
  const name = CSS.escape(place);
  const holder =
    app.find(`[data-place="${name}"], [data-area="${name}"]`) ??
    app.find(`[data-area="${CSS.escape(place.replace(/ \w+$/, ""))}"]`);
  return [...(holder?.querySelectorAll(".card") ?? [])].at(-1) ?? holder?.firstElementChild ?? holder;
}

function rectOf(app: App, place: string): DOMRect | undefined {
  const rect = topOf(app, place)?.getBoundingClientRect();
  return rect && new DOMRect(rect.left, rect.top, Math.min(rect.width, 70), rect.height);
}

/** Where the hand cards lay when the table was last painted, measured from its corner. */
const handCards = new WeakMap<App, Map<string, DOMRect>>();
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const shifted = (rect: DOMRect, x: number, y: number) => new DOMRect(rect.x + x, rect.y + y, rect.width, rect.height);

/** Call this once a frame is drawn, with the flights that led to it. */
export function animate(app: App, flights: Flight[] | null): void {
  const corner = (app.find(".sky") as HTMLElement).getBoundingClientRect();
  const played = flights?.[0] && handCards.get(app)?.get(flights[0].from);
  const start = app.find(".sky .dropped")?.getBoundingClientRect() ?? (played && shifted(played, corner.x, corner.y));
  const hand = [...app.root.querySelectorAll<HTMLElement>(".hand button")].reverse();
  const measured = (card: HTMLElement) => shifted(card.getBoundingClientRect(), -corner.x, -corner.y);
  handCards.set(app, new Map(hand.map((card) => [card.dataset.place ?? "", measured(card)])));
  if (!flights) return;

  for (const card of app.root.querySelectorAll(".sky > :not(.dragged)")) card.remove();
  const duration = reducedMotion.matches ? 0 : Math.min(FLIGHT_MS, SPEEDS[app.pacer.speed] * 0.6);
  let delay = 0;
  for (const flight of duration ? flights : []) {
    const from = (flight.kind === "move" && start) || rectOf(app, flight.from);
    const to = rectOf(app, flight.to);
    if (from && to) delay = fly(app, flight, from, to, delay, duration);
  }
}

/** Returns the time at which the last card lands. */
function fly(app: App, flight: Flight, from: DOMRect, to: DOMRect, delay: number, duration: number): number {
  const copies = Math.min(flight.cards, 5);
  const transform = `translate(${to.left - from.left}px,${to.top - from.top}px) scale(${to.width / from.width})`;
  // A completed pile rests a moment, so that its 12 is seen.
  const pause = flight.kind === "complete" ? duration : 0;
  for (let copy = 0; copy < copies; copy++) {
    const card = floatingCard(app, flight.card, from);
    card.style.opacity = "0";
    if (pause) card.animate({ opacity: [1, 1] }, { delay, duration: pause + copy * STAGGER_MS });
    const timing = { delay: delay + pause + copy * STAGGER_MS, duration, easing: "ease-in-out" };
    card.animate({ transform: ["none", transform], opacity: [1, 1] }, timing).onfinish = () => card.remove();
  }
  const landed = topOf(app, flight.to);
  if (flight.kind === "move" && landed?.matches(".card")) landed.animate({ opacity: [0, 0] }, delay + duration);
  return delay + pause + duration + (copies - 1) * STAGGER_MS;
}
