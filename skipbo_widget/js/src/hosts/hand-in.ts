/** The file that a learner hands in, as work/handing_in.py makes it. */

import { filled } from "../labels";
import type { HandIn, HandingIn, Reply } from "../protocol";
import type { Shelf } from "./shelf";

export function handIn(words: HandingIn, shelf: Shelf, typed: string, sure: boolean): Partial<Reply> {
  const { scope, noName, question, button, done } = words;
  const learner = typed.trim().replace(/\s+/g, " ");
  if (!learner) return { failed: true, notice: noName };
  shelf.read();
  const entries = [...new Set(scope.tasks.flatMap(({ id, version }) => shelf.entries(id, version)))];
  const last = shelf.entries("", "").at(-1);
  const name = (last && entries.some(({ at }) => at < last.at) && last.given[0]) || learner;
  if (name.toLowerCase() !== learner.toLowerCase() && !sure)
    return { failed: true, notice: filled(question, { name }), confirm: button };
  shelf.append("", "", "hand-in", [learner]);
  const content: HandIn = { kind: "skipbo-hand-in", format: 1, learner, ...scope, entries };
  const escaped = (letter: string) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = JSON.stringify(content).replace(/[^ -~]/g, escaped);
  return { notice: done, file: { name: `${learner} - ${scope.title}.json`, text } };
}
