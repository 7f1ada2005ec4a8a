/** The focus stays in the table. If it were dropped, the next keys would be the notebook's shortcuts. */

import { type Dialog, find } from "../context";

const focused = (root: ShadowRoot) => root.activeElement as HTMLElement | null;
const openers = new WeakMap<ShadowRoot, HTMLElement | null>();

function focusFirst(root: ShadowRoot, candidates: (HTMLElement | null | undefined)[]): void {
  for (const next of [...candidates, find(root, ".table")]) if (!focused(root)) next?.focus({ preventScroll: true });
}

/** The focused control may go in a redraw, as a played card does. */
export function keepFocus(root: ShadowRoot, redraw: () => void): void {
  const before = focused(root);
  if (before && !before.closest(".dialog")) openers.set(root, before);
  redraw();
  if (!before || focused(root)) return;
  const nextCard = before.matches(".card-place") ? find(root, ".mine .hand .card-place") : null;
  focusFirst(root, [
    before,
    find(root, ".dialog [data-first]"),
    find(root, ".board [data-next]"),
    nextCard,
    find(root, "[data-next]"),
  ]);
}

export function moveFocusAfter(root: ShadowRoot, before: Dialog | null, now: Dialog | null): void {
  if (now && now.kind !== before?.kind) find(root, ".dialog [data-first], .menu button")?.focus();
  if (before && !now) openers.get(root)?.focus({ preventScroll: true });
}
