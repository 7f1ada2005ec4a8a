/** A learner's work in the few characters that a platform keeps: see export/scorm.py. */

import { digitOf, earned, SAW_MOVES, SOLVED, WRONG } from "../hosts/points";
import type { Entry, Item, PackagedLesson, TaskKey } from "../protocol";

type Items = Record<string, Item>;
const TOKEN = /([\w-]{5})(\d)/g;

function logOf(items: Items, { id, version }: TaskKey): Entry[] {
  const entries = Object.values(items).filter((item) => item.kind === "entry");
  return entries.filter((entry) => entry.task === id && entry.version === version).sort((a, b) => a.at - b.at);
}

const hasFinished = (items: Items, { key }: PackagedLesson) =>
  logOf(items, { id: "", version: key }).some(({ did }) => did === "finish");

export function written(lessons: PackagedLesson[], items: Items): string {
  const tokens = lessons.flatMap((lesson) => {
    const place = items[`place ${lesson.key}`];
    const screen = place?.kind === "place" && Object.entries(lesson.screens).find(([, key]) => key === place.screen);
    return [
      hasFinished(items, lesson) ? `${lesson.code}1` : "",
      screen ? screen[0] + Number(place.ended) : "",
      ...lesson.tasks.map((task) => {
        const digit = digitOf(logOf(items, task));
        return digit ? task.code + digit : "";
      }),
    ];
  });
  return tokens.join("");
}

/** The shortest log that gives those digits. A code that is not known is of a task that has changed since. */
export function read(lessons: PackagedLesson[], text: string, latest: string): Items {
  const digits = new Map([...text.matchAll(TOKEN)].map(([, code, digit]) => [code, Number(digit)]));
  const items: Items = {};
  let at = 0;
  const log = ({ id, version }: TaskKey, did: Entry["did"], outcome = "") => {
    items[`entry ${++at}`] = { kind: "entry", at, task: id, version, did, given: [], outcome };
  };
  // The map goes on from the lesson that was last worked on.
  for (const lesson of [...lessons].sort((a, b) => Number(a.page === latest) - Number(b.page === latest))) {
    for (const task of lesson.tasks) {
      const digit = digits.get(task.code) ?? 0;
      if (digit & WRONG) log(task, "try", "lost");
      if (digit & SAW_MOVES) log(task, "solution");
      if (digit & SOLVED) log(task, "try", "solved");
    }
    if (digits.has(lesson.code)) log({ id: "", version: lesson.key }, "finish");
    for (const [code, screen] of Object.entries(lesson.screens).filter(([code]) => digits.has(code)))
      items[`place ${lesson.key}`] = { kind: "place", at: ++at, screen, tries: [], ended: Boolean(digits.get(code)) };
  }
  return items;
}

/** `percent` is null where there are no points to earn. A lesson is complete once it is solved, or seen to its end. */
export function standing(lessons: PackagedLesson[], items: Items): { percent: number | null; isComplete: boolean } {
  let [points, possible] = [0, 0];
  for (const task of lessons.flatMap(({ tasks }) => tasks)) {
    points += earned(logOf(items, task), task.points);
    possible += task.points[0] ?? 0;
  }
  const isSolved = ({ tasks }: PackagedLesson) =>
    tasks.length > 0 && tasks.every((task) => digitOf(logOf(items, task)) & SOLVED);
  return {
    percent: possible ? Math.round((10_000 * points) / possible) / 100 : null,
    isComplete: lessons.every((lesson) => isSolved(lesson) || hasFinished(items, lesson)),
  };
}
