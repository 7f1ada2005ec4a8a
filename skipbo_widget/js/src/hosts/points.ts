/** What a log has earned. A digit adds up what happened until the task was first solved. */

import type { Deed } from "../protocol";

export const [WRONG, SAW_MOVES, SOLVED] = [1, 2, 4];

interface Scored {
  /** The task's `earnings` and `tries`: see lessons/tasks/task.py. */
  points: number[];
  tries: number;
}

/** A platform keeps no wrong try, but only a mark by which it can be known again. */
export type Marked = Deed & { mark?: string };

function markOf(given: string[]): string {
  const sum = [...given.join()].reduce((sum, letter) => (sum * 67 + letter.charCodeAt(0)) % 1291, 0);
  return sum.toString(36).padStart(2, "0");
}

/** The marks of the wrong tries before the first solution. The same try counts once. */
export function wrongTries(log: Marked[]): string[] {
  const solved = log.findIndex(({ outcome }) => outcome === "solved");
  const lost = log.slice(0, solved < 0 ? undefined : solved).filter(({ outcome }) => outcome === "lost");
  const kept = lost.flatMap(({ mark }) => mark ?? []);
  const tries = lost.flatMap(({ given, withdrawn }) => (withdrawn ? [[withdrawn]] : given ? [given] : []));
  const tried = new Map(tries.map((given) => [given.join(), markOf(given)]));
  return [...kept, ...[...tried.values()].filter((mark) => !kept.includes(mark))];
}

/** WRONG stands for as many wrong tries as the task has, or for one. */
export function digitOf(log: Deed[], { tries }: Scored): number {
  let digit = wrongTries(log).length >= (tries || 1) ? WRONG : 0;
  for (const { did, outcome } of log) {
    if (outcome === "solved") return digit | SOLVED;
    digit |= did === "reveal" || did === "solution" ? SAW_MOVES : 0;
  }
  return digit;
}

export const earned = (log: Deed[], task: Scored) => task.points[digitOf(log, task) - SOLVED] ?? 0;
