/** The page's own words. They come from Python, in the table's language: see page/labels.py. */

import type { Label, Speech } from "./protocol";

let labels: Speech["labels"] = {};

/** Tables on one page may speak different languages, so each says which before it draws or reacts. */
export function speak(speech: Speech): void {
  labels = speech.labels;
}

export type Slots = Record<string, string | number>;
export const filled = (template: string, slots: Slots) =>
  template.replace(/\{(\w+)\}/g, (slot, name) => String(slots[name] ?? slot));

export const t = (label: Label, slots: Slots = {}) => filled(labels[label] ?? "", slots);
