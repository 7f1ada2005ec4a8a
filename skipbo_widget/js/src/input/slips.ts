/** A double click counts once. Its second half would put a card back, or land on whatever the first one brought up. */

import type { Surface } from "../context";

const REPEATABLE =
  "[data-action=forward], [data-action=back], [data-action=undo], [data-action=redo], [data-action^=move-], label, input, textarea";

export function ignoreDoubleClicks({ root }: Surface, signal: AbortSignal): void {
  const ignore = (event: Event) => {
    if ((event as MouseEvent).detail < 2 || (event.target as Element).closest(REPEATABLE)) return;
    event.stopPropagation();
    event.preventDefault();
  };
  root.addEventListener("click", ignore, { capture: true, signal });
}
