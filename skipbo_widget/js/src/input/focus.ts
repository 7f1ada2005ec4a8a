/** The focus stays in the table. If it were dropped, the next keys would be the notebook's shortcuts. */

import { type Dialog, find, taskIsOpen } from "../context";
import type { Frame, TableView } from "../protocol";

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

/** For a keyboard, a question gets the focus as it comes up. Once it is answered rightly, the main button does. */
export function focusTheTask(root: ShadowRoot, before: Frame["view"], now: TableView): void {
  const { task, address, index } = now.screen;
  if (!task || task.kind === "exercise" || before.kind !== "table") return;
  const isNew = before.screen.address !== address || before.screen.index !== index;
  const hasKeyboard = find(root, ":focus-visible:not([type=range])") !== null;
  // A choice does not get it: one Enter too many would give that answer.
  if (isNew && hasKeyboard && taskIsOpen(now))
    (find(root, ".number input") ?? find(root, ".task"))?.focus({ preventScroll: true });
  if (!isNew && now.attempt.verdict?.right && !before.attempt.verdict?.right && focused(root)?.closest(".task"))
    find(root, "[data-next]")?.focus({ preventScroll: true });
}
