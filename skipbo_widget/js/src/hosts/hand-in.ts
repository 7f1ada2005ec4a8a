/** The file that a learner hands in, as work/handing_in.py makes it. */

import { filled } from "../labels";
import type { HandIn, HandingIn, Reply } from "../protocol";
import { earned } from "./points";
import type { Shelf } from "./shelf";

const HANDED_IN = { id: "", version: "" };

export const learnerIn = (shelf: Shelf) => shelf.entries(HANDED_IN).at(-1)?.given[0] ?? "";

export function earnedIn(words: HandingIn, shelf: Shelf): string {
  const points = words.scored.reduce((sum, task) => sum + earned(shelf.entries(task), task), 0);
  return filled(words.earned, { points: Number(points.toFixed(2)) });
}

export function handIn(words: HandingIn, shelf: Shelf, typed: string, sure: boolean): Partial<Reply> {
  const { scope, noName, question, button, done } = words;
  const learner = typed.trim().replace(/\s+/g, " ");
  if (!learner) return { failed: true, notice: noName };
  shelf.read();
  const entries = [...new Set(scope.tasks.flatMap((key) => shelf.entries(key)))];
  const last = shelf.entries(HANDED_IN).at(-1);
  const name = (last && entries.some(({ at }) => at < last.at) && last.given[0]) || learner;
  if (name.toLowerCase() !== learner.toLowerCase() && !sure)
    return { failed: true, notice: filled(question, { name }), confirm: button };
  shelf.append(HANDED_IN, "hand-in", [learner]);
  const content: HandIn = { kind: "skipbo-hand-in", format: 1, learner, ...scope, entries };
  const escaped = (letter: string) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = JSON.stringify(content).replace(/[^ -~]/g, escaped);
  const notice = [filled(words.whose, { name: learner }), earnedIn(words, shelf), done].join(" ");
  return { notice, file: { name: `${learner} - ${scope.title}.json`, text } };
}
