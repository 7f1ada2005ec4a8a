/** What a log has earned. A digit adds up what happened until the task was first solved. */

import type { Entry } from "../protocol";

export const [WRONG, SAW_MOVES, SOLVED] = [1, 2, 4];

export function digitOf(log: Entry[]): number {
  let digit = 0;
  for (const { did, outcome } of log) {
    if (outcome === "solved") return digit | SOLVED;
    digit |= outcome === "lost" ? WRONG : did === "reveal" || did === "solution" ? SAW_MOVES : 0;
  }
  return digit;
}

/** `points` are the task's `earnings`: see lessons/tasks/task.py. */
export const earned = (log: Entry[], points: number[]) => points[digitOf(log) - SOLVED] ?? 0;
