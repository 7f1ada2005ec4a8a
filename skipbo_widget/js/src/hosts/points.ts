/** What a log has earned. A digit adds up what happened until the task was first solved. */

import type { Entry } from "../protocol";

export const [WRONG, SAW_MOVES, SOLVED] = [1, 2, 4];

interface Scored {
  /** The task's `earnings` and `tries`: see lessons/tasks/task.py. */
  points: number[];
  tries: number;
}

/** The same wrong try counts once. One that a platform kept is known only by its time. */
export function wrongTries(log: Entry[]): number {
  const solved = log.findIndex(({ outcome }) => outcome === "solved");
  const lost = log.filter(({ outcome }, index) => outcome === "lost" && (solved < 0 || index < solved));
  return new Set(lost.map(({ given, at }) => given.join() || at)).size;
}

/** WRONG stands for as many wrong tries as the task has, or for one. */
export function digitOf(log: Entry[], { tries }: Scored): number {
  let digit = wrongTries(log) >= (tries || 1) ? WRONG : 0;
  for (const { did, outcome } of log) {
    if (outcome === "solved") return digit | SOLVED;
    digit |= did === "reveal" || did === "solution" ? SAW_MOVES : 0;
  }
  return digit;
}

export const earned = (log: Entry[], task: Scored) => task.points[digitOf(log, task) - SOLVED] ?? 0;
