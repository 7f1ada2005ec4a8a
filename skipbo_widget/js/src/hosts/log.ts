/** Finding a lesson's items among all that is kept, as work/log.py and work/keeper.py do. */

import type { Bookmark, Entry, Item, TaskKey } from "../protocol";

export type Items = Record<string, Item>;

/** In the order in which they were made. */
export function logOf(items: Items, { id, version, of = [] }: TaskKey): Entry[] {
  const isOurs = (theirs: string[] = []) => !(of.length && theirs.length) || theirs.some((name) => of.includes(name));
  return Object.values(items)
    .filter((item) => item.kind === "entry")
    .filter((entry) => entry.task === id && entry.version === version && isOurs(entry.of))
    .sort((a, b) => a.at - b.at);
}

export const hasFinished = (items: Items, lesson: TaskKey) => logOf(items, lesson).some(({ did }) => did === "finish");

export const placeKey = (lesson: TaskKey) => `place ${lesson.of?.[0]}`;

/** An earlier release kept it under the lesson's first cards. */
export function placeIn(items: Items, lesson: TaskKey): Bookmark | undefined {
  const item = items[placeKey(lesson)] ?? items[`place ${lesson.version}`];
  return item?.kind === "place" ? item : undefined;
}
