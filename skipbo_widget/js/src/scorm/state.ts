/** A learner's work in the few characters that a platform keeps: see export/scorm.py and docs/work-format.md. */

import { upgradedTokens } from "../hosts/format-1";
import { asPlace, hasFinished, type Items, isDone, localTime, logOf, placeKey } from "../hosts/log";
import { digitOf, earned, type Marked, SAW_MOVES, SOLVED, WRONG, wrongTries } from "../hosts/points";
import type { Deed, Item, PackagedLesson, PackagedTask, TaskKey } from "../protocol";

const HEADER = "2!";
/** A code, a hexadecimal digit, and a mark for each wrong try that still counts. */
const TOKEN = /([\w-]{5})([\da-f])((?:~[\w-]{2})*)/g;
/** Added to a task's digit if it was solved after a wrong try that cost no points. */
const SLIPPED = 8;

interface Token {
  digit: number;
  marks: string[];
}

export const isNewer = (text: string) => /^\d+!/.test(text) && !text.startsWith(HEADER);

export function written(lessons: PackagedLesson[], items: Items): string {
  const tokens = lessons.flatMap(({ key, codes, screens, tasks }) => {
    const place = asPlace(items[placeKey(key)]);
    const screen = place && screens[place.screen];
    return [
      hasFinished(logOf(items, key)) ? `${codes[0]}1` : "",
      screen ? `${screen[0]}${Number(place.ended)}` : "",
      ...tasks.map((task) => tokenFor(task, logOf(items, task))),
    ];
  });
  const text = tokens.join("");
  return text && HEADER + text;
}

function tokenFor(task: PackagedTask, log: Deed[]): string {
  let digit = digitOf(log, task);
  const wrong = digit & WRONG ? [] : wrongTries(log);
  if (digit & SOLVED && wrong.length) digit |= SLIPPED;
  const marks = digit & SOLVED ? "" : wrong.map((mark) => `~${mark}`).join("");
  return digit || marks ? `${task.codes[0]}${digit.toString(16)}${marks}` : "";
}

function tokensIn(text: string): Map<string | undefined, Token> {
  if (isNewer(text)) return new Map();
  const tokens = text.startsWith(HEADER) ? text.slice(HEADER.length) : upgradedTokens(text);
  return new Map(
    [...tokens.matchAll(TOKEN)].map(([, code, digit = "", marks = ""]) => [
      code,
      { digit: Number.parseInt(digit, 16), marks: marks.split("~").slice(1) },
    ]),
  );
}

/** The shortest log that gives those tokens. A code that is not known is of a task that has changed since. */
export function read(lessons: PackagedLesson[], text: string, latest: string): Items {
  const tokens = tokensIn(text);
  const tokenWith = (codes: string[]) => tokens.get(codes.find((code) => tokens.has(code)));
  const items: Record<string, Item> = {};
  let order = 0;
  const stamp = () => ({ order: ++order, at: localTime(0) });
  const log = ({ id, version, of }: TaskKey, did: Deed["did"], outcome?: string, mark?: string) => {
    const deed: Marked = { kind: "deed", ...stamp(), task: id, version, of, did, outcome, mark };
    items[`kept ${order}`] = deed;
  };
  // The map goes on from the lesson that was last worked on.
  for (const lesson of [...lessons].sort((a, b) => Number(a.page === latest) - Number(b.page === latest))) {
    for (const task of lesson.tasks) {
      const { digit = 0, marks = [] } = tokenWith(task.codes) ?? {};
      const unmarked = digit & WRONG ? task.tries || 1 : Number(Boolean(digit & SLIPPED));
      for (let count = 0; count < unmarked; count++) log(task, "try", "lost", `unknown ${count}`);
      for (const mark of marks) log(task, "try", "lost", mark);
      if (digit & SAW_MOVES) log(task, "solution");
      if (digit & SOLVED) log(task, "try", "solved");
    }
    if (tokenWith(lesson.codes)) log(lesson.key, "finish");
    for (const [screen, codes] of Object.entries(lesson.screens)) {
      const token = tokenWith(codes);
      if (token)
        items[placeKey(lesson.key)] = {
          kind: "place",
          ...stamp(),
          screen,
          cards: "",
          tries: [],
          ended: token.digit > 0,
        };
    }
  }
  return items;
}

/** What was solved or finished somewhere else, under keys of its own. */
export function solvedIn(lessons: PackagedLesson[], text: string): Items {
  const deeds = Object.values(read(lessons, text, "")).filter((item) => item.kind === "deed");
  const solved = new Set(deeds.filter(({ outcome }) => outcome === "solved").map(({ task }) => task));
  const kept = deeds.filter(({ task, did }) => solved.has(task) || did === "finish");
  return Object.fromEntries(kept.map((deed) => [`elsewhere ${deed.task} ${deed.version} ${deed.order}`, deed]));
}

/** `percent` is null where there are no points to earn. It is complete once the map shows each lesson as finished. */
export function standing(lessons: PackagedLesson[], items: Items): { percent: number | null; isComplete: boolean } {
  let points = 0;
  let possible = 0;
  for (const task of lessons.flatMap(({ tasks }) => tasks)) {
    points += earned(logOf(items, task), task);
    possible += task.points[0] ?? 0;
  }
  return {
    percent: possible ? Math.round((10_000 * points) / possible) / 100 : null,
    isComplete: lessons.every(({ key, tasks }) => isDone((each) => logOf(items, each), key, tasks)),
  };
}
