/** What export/recording.py writes. Steps and spots name each other by their place in their list. */

import type { Exercise, Flight, Frame, RuleLink, Status } from "./frame";

export type Table = Pick<Frame, "board" | "summary">;
export type Feedback = Pick<Exercise, "outcome" | "verdict" | "reply">;
/** A legal move. It leads to a spot while the exercise is open, and otherwise to a table on which nothing more is played. */
export type Play = [events: Flight[], status: Status, feedback: Feedback, leadsTo: number | Table];
export type Refusal = [text: string, rule: RuleLink, alternatives: string[], reply: string];

export interface Spot extends Table {
  next: string;
  solution: string[];
  plays: Play[];
  piles: string[];
  /** For each card that can be picked up, an entry for each of `piles`. */
  refusals: Record<string, (Refusal | null)[]>;
}

export interface RecordedExercise {
  status: Status;
  spots: Spot[];
  tooLarge: string;
}

export interface Step {
  frame: Frame;
  before: number;
  after: number;
  /** Where this step's variation left the main line. */
  fork: number | null;
  /** An entry for each task. */
  exercises: (RecordedExercise | null)[];
}

export interface Recording {
  steps: Step[];
}
