/** The file that a learner hands in, as work/handing_in.py makes it. */

import { filled } from "../labels";
import type { AskedLesson, Deed, HandIn, HandingIn, Item, Reply } from "../protocol";
import { newKey } from "./log";
import { earned } from "./points";
import type { Shelf } from "./shelf";
import { FORMAT } from "./storage";

const MAX_NAME_LENGTH = 80;

export const tidyName = (typed: string) => [...typed.trim().replace(/\s+/g, " ")].slice(0, MAX_NAME_LENGTH).join("");

const keysIn = (lesson: AskedLesson) => [lesson.key, ...lesson.tasks];
const otherEditions = (lesson: AskedLesson, { carrier }: Shelf) =>
  carrier.matches(lesson).flatMap(({ earlier, isSameLesson }) => (isSameLesson ? [earlier] : []));

/** Those that count in a lesson, and all those of its other editions. */
function deedsIn(lesson: AskedLesson, shelf: Shelf): Deed[] {
  const { carrier } = shelf;
  const counted = keysIn(lesson).flatMap((key) => carrier.counted(key, lesson));
  const others = otherEditions(lesson, shelf).flatMap((each) => each.tasks.flatMap((key) => carrier.doneIn(each, key)));
  return [...counted.map(({ logged }) => logged), ...others];
}

function handInsOn(shelf: Shelf) {
  const handIns = Object.values(shelf.items).filter((item) => item.kind === "hand-in");
  return handIns.sort((a, b) => a.order - b.order);
}

/** The name that was last handed in here, or else the person's own. It may be empty. */
export const learnerIn = (shelf: Shelf) => handInsOn(shelf).at(-1)?.learner ?? shelf.person?.name ?? "";

/** The titles of the lessons that have a try which no hand-in holds: of those `atHand`, and of any other site's. */
export function neverHandedIn(shelf: Shelf, atHand: AskedLesson[]): { surely: string[]; inDoubt: string[] } {
  const surely = new Map<string, string>();
  const inDoubt = new Map<string, string>();
  const handIns = handInsOn(shelf);
  const lastVague = handIns.findLast(({ lessons }) => !lessons)?.order ?? 0;
  for (const lesson of [...atHand, ...Object.values(shelf.items).filter((item) => item.kind === "lesson")]) {
    const ids = [lesson, ...otherEditions(lesson, shelf)].map(({ id }) => id);
    const sent = handIns.findLast(({ lessons }) => lessons?.some((id) => ids.includes(id)))?.order ?? 0;
    const tries = deedsIn(lesson, shelf).filter(({ did }) => did === "try");
    const lastTry = tries.reduce((last, { order }) => Math.max(last, order), 0);
    const titles = lastTry > lastVague ? surely : inDoubt;
    if (lastTry > sent && !titles.has(lesson.id)) titles.set(lesson.id, lesson.title);
  }
  for (const id of surely.keys()) inDoubt.delete(id);
  return { surely: [...surely.values()], inDoubt: [...inDoubt.values()] };
}

export function earnedIn(words: HandingIn, shelf: Shelf): string {
  const points = words.scored.reduce((sum, task) => sum + earned(shelf.deeds(task), task), 0);
  return filled(words.earned, { points: Number(points.toFixed(2)) });
}

export function handIn(
  words: HandingIn,
  lessons: AskedLesson[],
  shelf: Shelf,
  typed: string,
  sure: boolean,
): Partial<Reply> {
  const learner = tidyName(typed);
  if (!learner) return { failed: true, notice: words.noName };
  shelf.read();
  const deeds = lessons.flatMap((lesson) => deedsIn(lesson, shelf));
  const last = handInsOn(shelf).at(-1);
  const name = last && deeds.some(({ order }) => order < last.order) ? last.learner : learner;
  if (name.toLowerCase() !== learner.toLowerCase() && !sure)
    return { failed: true, notice: filled(words.question, { name }), confirm: words.button };
  shelf.put({ [newKey()]: { kind: "hand-in", ...shelf.stamp(), learner, lessons: lessons.map(({ id }) => id) } });

  const chosen = new Set<Item | undefined>(deeds.flatMap((deed) => [deed, shelf.items[`lesson ${deed.lesson}`]]));
  const content: HandIn = {
    kind: "skipbo-hand-in",
    format: FORMAT,
    learner,
    title: words.title,
    tasks: lessons.flatMap(keysIn).map(({ id, version, of }) => ({ id, version, of })),
    items: Object.fromEntries(Object.entries(shelf.items).filter(([, item]) => chosen.has(item))),
  };
  const escaped = (letter: string) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = JSON.stringify(content).replace(/[^ -~]/g, escaped);
  const notice = [filled(words.whose, { name: learner }), earnedIn(words, shelf), words.done].join(" ");
  return { notice, file: { name: `${learner} - ${words.title}.json`, text } };
}
