/** A learner's way through a recorded exercise. Every verdict is looked up: see export/turn_recording.py. */

import type { CardsView, Details, RecordedPlay, RecordedTurn, Spot, Status } from "../protocol";
import { shortened } from "./log";

export class Attempt {
  /** The first `played` of these are on the table. The others were stepped back over. */
  plays: RecordedPlay[] = [];
  played = 0;
  refusal: Status | null = null;
  help: "hint" | "move" | "solution" | null = null;

  constructor(readonly exercise: RecordedTurn) {}

  get last(): RecordedPlay | undefined {
    return this.plays[this.played - 1];
  }

  /** Undefined once the exercise is solved or lost. */
  get spot(): Spot | undefined {
    const leadsTo = this.last?.leadsTo ?? 0;
    return typeof leadsTo === "number" ? this.exercise.spots[leadsTo] : undefined;
  }

  get board(): CardsView {
    return this.spot?.board ?? (this.last?.leadsTo as CardsView);
  }

  get logged(): string[] {
    return this.plays.slice(0, this.played).map((play) => play.logged);
  }

  show(count: number): void {
    this.played = count;
    this.help = this.refusal = null;
    if (!count) this.plays = [];
  }

  takeBack(moves: number): void {
    this.plays.length = Math.max(0, this.played - moves);
    this.show(this.plays.length);
  }

  follow(play: RecordedPlay): void {
    if (this.plays[this.played] !== play) this.plays.splice(this.played, Number.POSITIVE_INFINITY, play);
    this.show(this.played + 1);
  }

  /** Tells whether the recording knows that move here. */
  followLogged(logged: string): boolean {
    const play = this.spot?.plays.find((known) => known.logged === logged);
    if (play) this.follow(play);
    return Boolean(play);
  }

  /** A pass has an empty source and target. Returns what goes into the log, if the recording knows the move. */
  play(source: string, target: string): { given: string[]; outcome: string } | undefined {
    const { spot } = this;
    const help = this.help === "solution" ? this.help : null;
    const play = spot?.plays.find((known) => known.source === source && known.target === target);
    const refusal = this.#refusal(spot?.refusals[source]?.[target === "hand" ? 0 : spot.targets.indexOf(target)]);
    if (play) this.follow(play);
    else if (refusal) this.refusal = refusal;
    else return undefined;
    this.help = help;
    if (play) return { given: this.logged, outcome: !play.verdict ? "open" : play.verdict.right ? "solved" : "lost" };
    const refused = shortened(`${this.#inLog(source)} to ${this.#inLog(target)}`);
    return { given: [...this.logged, refused], outcome: "refused" };
  }

  previews(): Details["previews"] {
    const { refusals = {}, plays = [], targets = [] } = this.spot ?? {};
    const previews: Details["previews"] = {};
    const add = (source: string, target: string, status: Status) => {
      previews[source] = { ...previews[source], [target]: { ...status, reply: "" } };
    };
    for (const [source, row] of Object.entries(refusals)) {
      for (const [index, number] of row.entries()) {
        const status = this.#refusal(number);
        if (status) add(source, targets[index] ?? "", status);
      }
    }
    for (const { source, target, status, preview } of plays) add(source, target, { ...status, heading: preview });
    return previews;
  }

  #refusal(number?: number | null): Status | undefined {
    return this.exercise.refusals[number ?? -1];
  }

  #inLog(place: string): string {
    const [prefix, seat] = Object.entries(this.exercise.logged).find(([known]) => place.startsWith(known)) ?? ["", ""];
    return seat + place.slice(prefix.length);
  }
}
