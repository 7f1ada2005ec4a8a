/** Making and finding the items of work/items.py, as work/log.py and work/keeper.py do. */

import type { Deed, Item, KeptPlace, Stamp, TaskKey } from "../protocol";

/** Never changed in place, since an index is kept for it. */
export type Items = Readonly<Record<string, Item>>;

export const newKey = () => Math.random().toString(36).slice(2, 12);

/** In ISO 8601, as this device's clock shows it. */
export function localTime(milliseconds: number): string {
  const ahead = -new Date(milliseconds).getTimezoneOffset();
  const clock = new Date(milliseconds + ahead * 60_000).toISOString().slice(0, 19);
  const offset = new Date(Math.abs(ahead) * 60_000).toISOString().slice(11, 16);
  return `${clock}${ahead < 0 ? "-" : "+"}${offset}`;
}

/** For an item that is to come after all of those. */
export function stampAfter(items: Items): Stamp {
  const now = Date.now();
  const order = Object.values(items).reduce((latest, item) => Math.max(latest, item.order + 1), now);
  return { order, at: localTime(now) };
}

/** See lessons/logged_moves.py. */
export function shortened(move: string): string {
  const found = /^(?:seat (\d)'s )?(?:hand (\d+|W)|discard ([A-D])|stock) to (build|discard) ([A-D])$/.exec(move);
  if (!found) return move;
  const [, seat, card, discard, kind, pile = ""] = found;
  const source = discard?.toLowerCase() ?? card ?? "S";
  return `${seat ? `${seat}:` : ""}${source}${kind === "build" ? pile : pile.toLowerCase()}`;
}

const indexes = new WeakMap<Items, Map<string, Deed[]>>();

function deedsByVersion(items: Items): Map<string, Deed[]> {
  let index = indexes.get(items);
  if (index) return index;
  index = new Map();
  const deeds = Object.values(items).filter((item) => item.kind === "deed");
  for (const deed of deeds.sort((a, b) => a.order - b.order)) {
    if (!index.has(deed.version)) index.set(deed.version, []);
    index.get(deed.version)?.push(deed);
  }
  indexes.set(items, index);
  return index;
}

/** The deeds on a task or a lesson, in their order. */
export function logOf(items: Items, { id, version, of = [] }: TaskKey): Deed[] {
  const isOurs = (theirs: string[] = []) => !(of.length && theirs.length) || theirs.some((name) => of.includes(name));
  return (deedsByVersion(items).get(version) ?? []).filter((deed) => deed.task === id && isOurs(deed.of));
}

export const hasFinished = (log: Deed[]) => log.some(({ did }) => did === "finish");

/** A task stays done when a newer release gives it a stricter goal. */
export const isSolved = (log: Deed[]) => log.some(({ outcome, wasSolved }) => outcome === "solved" || wasSolved);

/** A lesson is finished when its tasks are solved or, if it has none, when it has been seen to its end. */
export const isDone = (deedsOn: (key: TaskKey) => Deed[], lesson: TaskKey, tasks: TaskKey[]) =>
  tasks.length ? tasks.every((task) => isSolved(deedsOn(task))) : hasFinished(deedsOn(lesson));

export const placeKey = (lesson: TaskKey) => `place ${lesson.of?.[0]}`;

export const asPlace = (item: Item | undefined): KeptPlace | undefined => (item?.kind === "place" ? item : undefined);
