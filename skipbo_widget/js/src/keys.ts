/** The keyboard. A move takes two keys: the card, then the pile. */

import type { App } from "./app";
import { pickAt } from "./picker";

export const KEYS: [keys: string, meaning: string][] = [
  ["1 to 5", "Pick a hand card, counting from the left"],
  ["S", "Pick the stock card"],
  ["A to D", "Put the picked card on that building pile"],
  ["Shift + A to D", "Put the picked card on that discard pile, or pick the pile's top card"],
  ["T", "Pick your partner's piles, one after another"],
  ["Esc", "Put the card back, or close a panel"],
  ["Arrows, Enter", "Go from pile to pile, and pick or put. Off the piles, ← and → step"],
  ["[ and ]", "Step back and forward"],
  ["Home, End", "Go to the first or the last step"],
  ["N", "Go on: pass, show the hand, skip a bot's turn, next round, back to the lesson"],
  ["U", "Undo your last move"],
  ["P", "Autoplay, or pause"],
  ["H", "Hint. Press again for more"],
  ["R", "Rules"],
  ["?", "This sheet"],
];

const ACTIONS: Record<string, string> = {
  "[": "back",
  "]": "forward",
  arrowleft: "back",
  arrowright: "forward",
  home: "first",
  end: "last",
  u: "undo",
  h: "hint",
  p: "autoplay",
  r: "rules",
  "?": "help",
};
const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const isForNotebook = (event: KeyboardEvent) => event.key === "Tab" || (event.key === "Enter" && event.shiftKey);

/** Notebook 7 takes keys on their way down to the table, before they can be stopped. It does heed this attribute. */
export function shieldKeys(host: HTMLElement, signal: AbortSignal): void {
  const shield = (event: KeyboardEvent) => host.toggleAttribute("data-lm-suppress-shortcuts", !isForNotebook(event));
  window.addEventListener("keydown", shield, { capture: true, signal });
}

export function onKey(app: App, event: KeyboardEvent): void {
  if (isForNotebook(event)) return;
  // In JupyterLab a stray "d d" would delete the cell.
  event.stopPropagation();
  if (handle(app, event)) event.preventDefault();
}

function handle(app: App, event: KeyboardEvent): boolean {
  const target = event.target as HTMLElement;
  if (event.key === "Escape") {
    if (app.dialog) app.closeDialog();
    else app.picker.pick(null);
    return true;
  }
  const typing = target.matches("textarea, select, input:not([type=range])");
  const sliding = target.matches("[type=range]") && /^(?:Arrow|Home|End)/.test(event.key);
  const chord = (event.ctrlKey || event.metaKey || event.altKey) && !/[[\]]/.test(event.key); // brackets may need AltGr
  if (app.dialog || typing || sliding || chord) return false;

  const direction = DIRECTIONS[event.key];
  if (direction && target.dataset.place) return moveFocus(app, target, direction);
  if (direction?.[1] && target.closest(".moves")) return moveInList(app, target, direction[1]);
  const key = event.key.toLowerCase();
  const place = placeFor(app, key, event);
  if (place) {
    place.focus({ preventScroll: true });
    const pick = pickAt(place);
    if (key === "t") app.picker.pick(pick);
    else if (app.picker.picked || !pick?.place.startsWith("build")) app.picker.choose(pick);
    return true;
  }
  const control = controlFor(app, key);
  control?.click();
  return Boolean(control);
}

function controlFor(app: App, key: string): HTMLElement | null {
  if (key === "n") return app.find("[data-next]") ?? app.find(".prompt button");
  return key in ACTIONS ? app.find(`.toolbar [data-action=${ACTIONS[key]}]`) : null;
}

function placeFor(app: App, key: string, event: KeyboardEvent): HTMLElement | null | undefined {
  const { board, can } = app.frame;
  const prefix = board.seats[can.move ? (board.turn ?? board.seat) : board.seat]?.prefix;
  const at = (name: string) => app.find(`[data-key="${CSS.escape(name)}"]`);
  const digit = /^(?:Digit)?([1-5])$/.exec(event.key) ?? /^Digit([1-5])$/.exec(key in ACTIONS ? "" : event.code);
  if (digit) return at(`${prefix}hand#${Number(digit[1]) - 1}`);
  if (key === "s") return at(`${prefix}stock`);
  if (/^[a-d]$/.test(key)) return at(`${event.shiftKey ? `${prefix}discard` : "build"} ${key.toUpperCase()}`);
  if (key !== "t") return null;
  const piles = [...app.root.querySelectorAll<HTMLElement>("[data-partner] .piles [data-card]")];
  return piles[(piles.findIndex((pile) => pile.dataset.key === app.picker.picked?.key) + 1) % piles.length];
}

/** To the nearest place in that direction. */
function moveFocus(app: App, from: HTMLElement, [dx, dy]: [number, number]): true {
  const start = from.getBoundingClientRect();
  const distance = (place: HTMLElement) => {
    const rect = place.getBoundingClientRect();
    const [x, y] = [rect.left - start.left, rect.top - start.top];
    const [along, across] = [x * dx + y * dy, Math.abs(x * dy + y * dx)];
    return along > 16 ? along + across * (dx ? 6 : 1) : Number.POSITIVE_INFINITY;
  };
  const places = [...app.root.querySelectorAll<HTMLElement>("[data-place]")];
  const [nearest] = places
    .filter((place) => Number.isFinite(distance(place)))
    .sort((a, b) => distance(a) - distance(b));
  nearest?.focus();
  return true;
}

function moveInList(app: App, from: HTMLElement, step: number): true {
  const rows = [...app.root.querySelectorAll<HTMLElement>(".moves button")];
  rows[rows.indexOf(from) + step]?.focus();
  return true;
}
