/** A learner's work in the few characters that a platform keeps: see export/scorm.py. */

import { hasFinished, type Items, logOf, placeIn, placeKey } from "../hosts/log";
import { digitOf, earned, SAW_MOVES, SOLVED, WRONG, wrongTries } from "../hosts/points";
import type { Entry, PackagedLesson, TaskKey } from "../protocol";

const TOKEN = /([\w-]{5})([\da-z])/g;
/** In base 36. From here on, a character counts the wrong tries at a task that has some left. */
const TRIED = 10;

export function written(lessons: PackagedLesson[], items: Items): string {
  const tokens = lessons.flatMap(({ key, codes, screens, tasks }) => {
    const place = placeIn(items, key);
    const screen = place && screens[place.screen];
    return [
      hasFinished(items, key) ? `${codes[0]}1` : "",
      screen ? `${screen[0]}${Number(place.ended)}` : "",
      ...tasks.map((task) => {
        const log = logOf(items, task);
        const digit = digitOf(log, task) || (wrongTries(log) && TRIED + wrongTries(log));
        return digit ? `${task.codes[0]}${digit.toString(36)}` : "";
      }),
    ];
  });
  return tokens.join("");
}

/** The shortest log that gives those digits. A code that is not known is of a task that has changed since. */
export function read(lessons: PackagedLesson[], text: string, latest: string): Items {
  const digits = new Map([...text.matchAll(TOKEN)].map(([, code, digit]) => [code, Number.parseInt(digit ?? "", 36)]));
  const digitFor = (codes: string[]) => digits.get(codes.find((code) => digits.has(code)));
  const items: Items = {};
  let at = 0;
  const log = ({ id, version, of = [] }: TaskKey, did: Entry["did"], outcome = "") => {
    items[`entry ${++at}`] = { kind: "entry", at, task: id, version, of, did, given: [], outcome };
  };
  // The map goes on from the lesson that was last worked on.
  for (const lesson of [...lessons].sort((a, b) => Number(a.page === latest) - Number(b.page === latest))) {
    for (const task of lesson.tasks) {
      const kept = digitFor(task.codes) ?? 0;
      const digit = kept < TRIED ? kept : 0;
      const wrong = digit & WRONG ? task.tries || 1 : kept - TRIED;
      for (let count = 0; count < wrong; count++) log(task, "try", "lost");
      if (digit & SAW_MOVES) log(task, "solution");
      if (digit & SOLVED) log(task, "try", "solved");
    }
    if (digitFor(lesson.codes)) log(lesson.key, "finish");
    for (const [screen, codes] of Object.entries(lesson.screens)) {
      const ended = digitFor(codes);
      if (ended !== undefined)
        items[placeKey(lesson.key)] = { kind: "place", at: ++at, screen, tries: [], ended: Boolean(ended) };
    }
  }
  return items;
}

/** What was solved or finished somewhere else, under keys of its own. */
export function solvedIn(lessons: PackagedLesson[], text: string): Items {
  const entries = Object.values(read(lessons, text, "")).filter((item) => item.kind === "entry");
  const solved = new Set(entries.filter(({ outcome }) => outcome === "solved").map(({ task }) => task));
  const kept = entries.filter(({ task, did }) => solved.has(task) || did === "finish");
  return Object.fromEntries(kept.map((entry) => [`elsewhere ${entry.task} ${entry.version} ${entry.at}`, entry]));
}

/** `percent` is null where there are no points to earn. A lesson is complete once it is solved, or seen to its end. */
export function standing(lessons: PackagedLesson[], items: Items): { percent: number | null; isComplete: boolean } {
  let [points, possible] = [0, 0];
  for (const task of lessons.flatMap(({ tasks }) => tasks)) {
    points += earned(logOf(items, task), task);
    possible += task.points[0] ?? 0;
  }
  const isSolved = ({ tasks }: PackagedLesson) =>
    tasks.length > 0 && tasks.every((task) => digitOf(logOf(items, task), task) & SOLVED);
  return {
    percent: possible ? Math.round((10_000 * points) / possible) / 100 : null,
    isComplete: lessons.every((lesson) => isSolved(lesson) || hasFinished(items, lesson.key)),
  };
}
