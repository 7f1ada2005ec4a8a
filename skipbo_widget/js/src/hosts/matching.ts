/** Which task of a corrected lesson is which of an earlier edition, as work/matching.py has it. */

import type { AskedLesson, AskedTask } from "../protocol";

/** `answers` has, for each earlier answer, its index now, or -1 if it is gone. */
export interface Link {
  earlier: AskedTask;
  answers: number[];
}

/** `links` go by the present tasks' ids. */
export interface Match {
  earlier: AskedLesson;
  isSameLesson: boolean;
  links: Map<string, Link>;
}

type Pair = [AskedTask, AskedTask];

const setting = (task: AskedTask) => [task.cards, task.kind, task.answers.length > 0].join();
const answers = (task: AskedTask) => (task.answers.length ? JSON.stringify([...task.answers].sort()) : "");
const question = (task: AskedTask) => JSON.stringify([task.wording, answers(task)]);
const areNamedApart = ([old, now]: Pair) => Boolean(old.name && now.name) && old.name !== now.name;
const isWordedAlike = ([old, now]: Pair) => old.wording === now.wording && !areNamedApart([old, now]);
const hasSameKey = ([old, now]: Pair) => Boolean(old.name) && old.name === now.name && old.version === now.version;
const isShared = ([old, now]: Pair) => question(old) === question(now) && !areNamedApart([old, now]);

/** `others` are the titles of lessons that are known to be different. */
export function match(earlier: AskedLesson, present: AskedLesson, others: string[]): Match {
  if (earlier.id === present.id && earlier.title !== present.title) return translated(earlier, present);
  const pairs = pairsOf(earlier.tasks, present.tasks);
  const alike = pairs.filter((pair) => isWordedAlike(pair) || hasSameKey(pair)).length;
  const isMostlyAlike = 2 * alike > Math.max(earlier.tasks.length, present.tasks.length);
  const isSameLesson =
    earlier.id === present.id ||
    (earlier.title === present.title ? pairs.length > 0 : isMostlyAlike && !others.includes(earlier.title));
  const links = new Map<string, Link>();
  for (const [old, now] of pairs) {
    const answers = answersNow(old, now);
    const hasAnswerInCommon = !answers.length || answers.some((index) => index >= 0);
    if (hasAnswerInCommon && (isSameLesson || isShared([old, now]))) links.set(now.id, { earlier: old, answers });
  }
  return { earlier, isSameLesson, links };
}

function translated(earlier: AskedLesson, present: AskedLesson): Match {
  const links = new Map<string, Link>();
  for (const now of present.tasks) {
    const old = earlier.tasks.find((task) => task.id === now.id && setting(task) === setting(now));
    if (old && (old.version === now.version || !now.answers.length))
      links.set(now.id, { earlier: old, answers: [...now.answers.keys()] });
  }
  return { earlier, isSameLesson: true, links };
}

const inOrder = (old: AskedTask[], now: AskedTask[]) => old.map((task, index) => [task, now[index]] as Pair);
const onlyPair = (old: AskedTask[], now: AskedTask[]) =>
  old.length === 1 && now.length === 1 ? inOrder(old, now) : [];
const onlyPairNotNamedApart = (old: AskedTask[], now: AskedTask[]) =>
  onlyPair(old, now).filter((pair) => !areNamedApart(pair));

function twinsInOrder(old: AskedTask[], now: AskedTask[]): Pair[] {
  const before = old.map(({ version }) => version);
  const after = now.map(({ version }) => version);
  const mayHaveMoved = before.join() !== after.join() && before.sort().join() === after.sort().join();
  return old.length !== now.length || mayHaveMoved ? [] : inOrder(old, now);
}

const STEPS: [(task: AskedTask) => string, typeof onlyPair][] = [
  [(task) => task.name, onlyPair],
  [question, twinsInOrder],
  [(task) => task.wording, onlyPair],
  [answers, onlyPairNotNamedApart],
  [() => "any", onlyPairNotNamedApart],
];

function pairsOf(earlier: AskedTask[], present: AskedTask[]): Pair[] {
  const pairs: Pair[] = [];
  for (const [sign, choose] of STEPS) {
    const taken = new Set(pairs.flat());
    const [old = [], now = []] = [earlier, present].map((all) => all.filter((task) => !taken.has(task) && sign(task)));
    const groupOf = (task: AskedTask) => `${setting(task)} ${sign(task)}`;
    for (const group of new Set(old.map(groupOf))) {
      const isIn = (task: AskedTask) => groupOf(task) === group;
      pairs.push(...choose(old.filter(isIn), now.filter(isIn)));
    }
  }
  return pairs;
}

function runsOfThree(text: string): Set<string> {
  const letters = [...` ${text.toLowerCase()} `];
  return new Set(letters.slice(2).map((_, start) => letters.slice(start, start + 3).join("")));
}

function likeness(one = "", other = ""): number {
  const runs = runsOfThree(other);
  return [...runsOfThree(one)].filter((run) => runs.has(run)).length;
}

function answersNow(old: AskedTask, now: AskedTask): number[] {
  const byText = old.answers.map((text) => now.answers.indexOf(text));
  const haveStayed = byText.length === now.answers.length && byText.every((index, at) => index === at || index < 0);
  const reworded = [...byText.keys()].filter((at) => byText[at] === -1);
  const like = (at: number, other: number) => likeness(old.answers[at], now.answers[other]);
  const isSure = reworded.every((at) => reworded.every((other) => other === at || like(at, at) > like(at, other)));
  return haveStayed && isSure ? [...now.answers.keys()] : byText;
}
