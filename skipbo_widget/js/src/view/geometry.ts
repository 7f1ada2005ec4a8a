/** Where things lie on the table, in its own pixels. A slide may show it larger or smaller. */

import { find, findAll } from "../context";

export function scaleOf(root: ShadowRoot): number {
  const sky = find(root, ".sky") as HTMLElement;
  return sky.getBoundingClientRect().width / sky.offsetWidth || 1;
}

export function localRect(root: ShadowRoot, element: Element): DOMRect {
  const [corner, scale] = [(find(root, ".sky") as HTMLElement).getBoundingClientRect(), scaleOf(root)];
  const { left, top, width, height } = element.getBoundingClientRect();
  return new DOMRect((left - corner.left) / scale, (top - corner.top) / scale, width / scale, height / scale);
}

export function holderOf(root: ShadowRoot, place: string): HTMLElement | null {
  return find(root, `[data-place="${CSS.escape(place)}"], [data-area="${CSS.escape(place)}"]`);
}

/** A card that a pointer names may lie in a pile, or have left the hand. */
export const holderFor = (root: ShadowRoot, place: string) =>
  holderOf(root, place) ?? holderOf(root, place.replace(/(hand|stock|[A-D]) \w+$/, "$1"));

/** The top card at a place, or the place itself when it is empty. */
export function topOf(root: ShadowRoot, place: string): Element | null {
  const holder = holderOf(root, place) ?? holderOf(root, place.replace(/ \w+$/, ""));
  return holder && (findAll(holder, ".card").at(-1) ?? holder.firstElementChild ?? holder);
}
