/** The data that Python sends: see table/frames.py. The page knows no rule of the game. */

export interface Seat {
  name: string;
  /** What stands before "stock" or "discard A" in the names of this seat's places. */
  prefix: string;
  bot: string | null;
  stockTop: string | null;
  stockSize: number;
  hand: string[] | null;
  handSize: number;
  discards: string[][];
}

export interface Build {
  height: number;
  cards: string[];
}

export interface Board {
  seat: number;
  partner: number | null;
  turn: number | null;
  winners: number[];
  seats: Seat[];
  builds: Build[];
  draw: number;
  completed: number;
  curtain: boolean;
}

export interface RuleLink {
  id: string;
  title: string;
  origin: string;
}

export interface Status {
  tone: "legal" | "illegal" | "info";
  heading: string;
  text: string;
  rule: RuleLink | null;
  places: string[];
  alternatives: string[];
}

interface Task {
  task: number;
  canSkip: boolean;
}

export interface Exercise extends Task {
  kind: "exercise";
  goal: string;
  active: boolean;
  solvedBefore: boolean;
  hints: string[];
  outcome: "open" | "solved" | "lost";
  started: boolean;
  verdict: string;
  reply: string;
  next: string;
  solution: string[];
}

export interface Question extends Task {
  kind: "question";
  html: string;
  choices: { html: string; right: boolean | null; reply: string }[];
}

export type StoryItem = { kind: "prose"; html: string } | Exercise | Question;

export interface Summary {
  heading: string;
  text: string;
  rows: [names: string, round: number, total: number][];
  goal: string;
  next: boolean;
}

export interface Flight {
  kind: "move" | "complete" | "draw" | "reshuffle";
  card: string;
  from: string;
  to: string;
  cards: number;
}

export type MoveRow = [id: number | null, kind: string, text: string, hasNote: boolean];
export type Preview = [legal: boolean, rule: string, text: string];

export interface Reply {
  token: string | null;
  failed: boolean;
  exists: boolean;
}

/** Sent on request only, so that the answer to a move is small. */
export interface Details {
  previews: Record<string, Record<string, Preview>>;
  rules: [id: string, title: string, origin: string, text: string][];
  options: Record<string, number | boolean | null>;
  bots: string[];
  odds: string[];
}

export interface Coach {
  tutor: boolean;
  reasons: boolean;
  canHint: boolean;
  canReview: boolean;
  /** A review or practice is on the table, and the game waits. */
  away: boolean;
  hint: { text: string; more: string; card: string | null; arrows: [from: string, to: string][] } | null;
  warning: string | null;
  reason: string;
  reviewed: [done: number, moves: number] | null;
  chart: { svg: string; steps: number } | null;
}

export interface Frame {
  revision: number;
  title: string;
  caption: string;
  isGame: boolean;
  board: Board;
  scores: number[] | null;
  targets: Record<string, string[]>;
  status: Status;
  story: StoryItem[];
  coach: Coach;
  summary: Summary | null;
  moves: MoveRow[];
  current: number;
  step: number;
  lastStep: number;
  can: Record<"forward" | "move" | "pass" | "undo" | "return", boolean>;
  botIsDue: boolean;
  botFault: string | null;
  details: Details | null;
  editor: { title: string; text: string; canPromote: boolean; removable: number } | null;
  events: Flight[];
  reply: Reply;
  notice: string | null;
}

export const PILES = "ABCD";
