/** The keyboard. A move takes two keys: the card, then the pile. */

import { atTable, type Context, find, findAll, type Surface } from "../context";
import { toggleAutoplay } from "./pacer";
import { choose, pick, pickAt } from "./picker";

const ACTIONS: Record<string, string> = {
  "[": "back",
  "]": "forward",
  arrowleft: "back",
  arrowright: "forward",
  home: "first",
  end: "last",
  u: "undo",
  h: "hint",
  m: "menu",
};
const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PAGING: Record<string, "first" | "back" | "forward" | "last"> = {
  PageUp: "back",
  PageDown: "forward",
  ArrowLeft: "back",
  ArrowRight: "forward",
  ArrowUp: "back",
  ArrowDown: "forward",
  Home: "first",
  End: "last",
};
const BRACKETS: Record<string, string> = { BracketLeft: "[", BracketRight: "]" };

const isTyping = (target: HTMLElement) =>
  target.matches("textarea, select, input:not([type=range], .task [type=checkbox])");
/** Safari ends the composition before the key that ends it, and marks that key only by its code. */
const isForInputMethod = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;
/** AltGr, which some keyboards need for a bracket, comes as Ctrl and Alt. */
const isShortcut = (event: KeyboardEvent) => (event.ctrlKey && !event.altKey) || event.metaKey;

/** A letter of another script counts as the Latin one on the same key. */
function keyOf({ key, code }: KeyboardEvent): string {
  const isForeign = key.length === 1 && key > "~";
  return ((isForeign && (BRACKETS[code] ?? /^Key(\w)$/.exec(code)?.[1])) || key).toLowerCase();
}

/** In Edit, the usual keys undo and redo the lesson's changes, also from inside a text box. */
function undoFor({ context }: Surface, event: KeyboardEvent): "undo" | "redo" | undefined {
  const [table, key] = [atTable(context()), keyOf(event)];
  if (!table?.view.editor || table.page.dialog || !isShortcut(event)) return;
  return key === "y" || (key === "z" && event.shiftKey) ? "redo" : key === "z" ? "undo" : undefined;
}

/** In a text box, Shift+Enter is a new line, and Ctrl+A is about the text. */
function isForNotebook(surface: Surface, event: KeyboardEvent): boolean {
  if (event.key === "Tab") return true;
  if (undoFor(surface, event)) return false;
  if (isTyping(event.composedPath()[0] as HTMLElement)) return isShortcut(event) && keyOf(event) === "s";
  return isShortcut(event) || (event.key === "Enter" && event.shiftKey);
}

export function enableKeys(surface: Surface, signal: AbortSignal): void {
  const { root } = surface;
  // Notebook 7 takes keys on their way down to the table, before they can be stopped. It does heed this attribute.
  const shield = (event: KeyboardEvent) =>
    event.composedPath().includes(root) &&
    root.host.toggleAttribute("data-lm-suppress-shortcuts", !isForNotebook(surface, event));
  window.addEventListener("keydown", shield, { capture: true, signal });
  const onKey = (event: KeyboardEvent) => {
    if (isForNotebook(surface, event)) return;
    if (turnsPages(surface, event)) return stepThroughDemo(atTable(surface.context()) as Context, event);
    // In JupyterLab a stray "d d" would delete the cell.
    event.stopPropagation();
    if (isForInputMethod(event)) return;
    const undo = undoFor(surface, event);
    if (undo) surface.context().send(undo);
    if (undo || (!event.defaultPrevented && handle(surface, event))) event.preventDefault();
  };
  find(root, ".table")?.addEventListener("keydown", onKey, { signal });
}

/** The keys of a presenter's clicker. Among cards that can be moved, the arrows go from place to place instead. */
function turnsPages({ context }: Surface, event: KeyboardEvent): boolean {
  const view = atTable(context())?.view;
  const target = event.target as HTMLElement;
  if (!view?.demo || !(event.key in PAGING) || event.altKey) return false;
  if (event.key.startsWith("Page")) return true;
  return !isTyping(target) && !(event.key in DIRECTIONS && target.dataset.place && view.board.canMove);
}

/** Where the demo has no further step, the key is left to the slides or the page. */
function stepThroughDemo({ view, send }: Context, event: KeyboardEvent): void {
  const step = PAGING[event.key];
  if (!step || !view.can[step === "first" || step === "back" ? "back" : "forward"]) return;
  event.stopPropagation();
  event.preventDefault();
  send(step);
}

function handle(surface: Surface, event: KeyboardEvent): boolean {
  const [{ root }, { page, set }, context] = [surface, surface.context(), atTable(surface.context())];
  const [target, key, direction] = [event.target as HTMLElement, keyOf(event), DIRECTIONS[event.key]];
  if (key === "escape") {
    const hasBegun = page.dialog || page.picked || page.pointing;
    set(hasBegun ? { dialog: null, picked: null, pointing: null, announcement: "" } : { notice: null, full: false });
    return true;
  }
  if (key === "enter" && target.matches(".dialog input")) return press(find(root, ".dialog .primary"));
  if (key === "enter" && target.matches(".task input")) return press(find(root, "[data-action=check]"));
  if (direction?.[1] && !isTyping(target) && target.closest(".menu, .moves, .choices"))
    return moveInList(target, direction[1]);
  const sliding = target.matches("[type=range]") && /^(?:arrow|home|end)/.test(key);
  if (key === "l" && !isTyping(target)) return press(find(root, "[data-action=read-aloud]"));
  const isBracket = key === "[" || key === "]";
  const isText = isTyping(target) && !(isBracket && target.matches(".task input")); // no number has a bracket
  if (page.dialog || isText || sliding || (event.altKey && !isBracket)) return false;
  if (key === "n")
    return press(find(root, "[data-next]") ?? find(root, "[data-action=skip-bots], [data-action=rejoin]"));
  if (!context) return key === "m" && press(find(root, "[data-action=menu]"));

  if (direction && target.dataset.place) return moveFocus(root, target, direction);
  const place = placeFor(root, context, key, event);
  if (place) {
    place.focus();
    const chosen = pickAt(place);
    if (key === "t") pick(context, chosen);
    else if (page.picked || !chosen?.place.startsWith("build")) choose(context, chosen);
  } else if (key === "p") toggleAutoplay(context);
  else if ((key === "r" || key === "?") && !context.view.demo)
    set({ dialog: { kind: key === "r" ? "rules" : "help" } });
  else if (key === "u" && context.view.can.undo) context.send("undo");
  else if (key === "h" && context.view.coach.canHint)
    press(find(root, "[data-action=why-not]:not(.coach *)")) || context.send("hint");
  else return key in ACTIONS && press(find(root, `[data-action=${ACTIONS[key]}]`));
  return true;
}

function press(control: HTMLElement | null): boolean {
  control?.click();
  return control !== null;
}

function placeFor(root: ShadowRoot, { view: { board }, page }: Context, key: string, event: KeyboardEvent) {
  const prefix = board.seats[board.canMove ? (board.turn ?? board.seat) : board.seat]?.prefix;
  const at = (name: string) => find(root, `[data-key="${CSS.escape(name)}"]`);
  const digit = /^([1-5])$/.exec(key) ?? /^Digit([1-5])$/.exec(key in ACTIONS || key === "?" ? "" : event.code);
  if (digit) return at(`${prefix}hand#${Number(digit[1]) - 1}`);
  if (key === "s") return at(`${prefix}stock`);
  if (/^[a-d]$/.test(key)) return at(`${event.shiftKey ? `${prefix}discard` : "build"} ${key.toUpperCase()}`);
  if (key !== "t") return null;
  const piles = findAll(root, "[data-partner] .piles [data-card]");
  return piles[(piles.findIndex((pile) => pile.dataset.key === page.picked?.key) + 1) % piles.length];
}

/** To the nearest place in that direction. */
function moveFocus(root: ShadowRoot, from: HTMLElement, [dx, dy]: [number, number]): true {
  const start = from.getBoundingClientRect();
  const distance = (place: HTMLElement) => {
    const rect = place.getBoundingClientRect();
    const [x, y] = [rect.left - start.left, rect.top - start.top];
    const [along, across] = [x * dx + y * dy, Math.abs(x * dy + y * dx)];
    return along > 12 ? along + across * (dx ? 6 : 1) : Number.POSITIVE_INFINITY;
  };
  const [nearest] = findAll(root, "[data-place]")
    .filter((place) => Number.isFinite(distance(place)))
    .sort((a, b) => distance(a) - distance(b));
  nearest?.focus();
  return true;
}

function moveInList(from: HTMLElement, step: number): true {
  const list = from.closest(".menu, .moves, .choices") as HTMLElement;
  const rows = findAll(list, list.matches(".choices") ? "li > button" : "button, select");
  rows[rows.indexOf(from) + step]?.focus();
  return true;
}
