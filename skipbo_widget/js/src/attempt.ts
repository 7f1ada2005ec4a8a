/** A learner's way through a recorded exercise. Every verdict is looked up: see export/exercise_recording.py. */

import type { Details, Exercise, Frame } from "./frame";
import type { Play, RecordedExercise, Refusal, Spot } from "./recording";

export class Attempt {
  readonly plays: Play[] = [];
  help: "next" | "solution" | null = null;
  #refused: { source: string; target: string; refusal: Refusal } | null = null;

  constructor(
    readonly task: number,
    readonly recorded: RecordedExercise,
  ) {}

  /** Null once the exercise is solved or lost. */
  get #spot(): Spot | null {
    const leadsTo = this.plays.at(-1)?.[3] ?? 0;
    return typeof leadsTo === "number" ? (this.recorded.spots[leadsTo] ?? null) : null;
  }

  get outcome(): Exercise["outcome"] {
    return this.plays.at(-1)?.[2].outcome ?? "open";
  }

  /** A pass has no source. Returns whether the recording knows the attempt. */
  play(source?: string, target?: string): boolean {
    const spot = this.#spot;
    const play = spot?.plays.find(([[flight]]) =>
      flight?.kind === "move" ? flight.from === source && flight.to === target : !source,
    );
    const refusal = source && spot?.refusals[source]?.[target === "hand" ? 0 : spot.piles.indexOf(target ?? "")];
    this.#refused = refusal && target ? { source, target, refusal } : null;
    if (play) {
      this.plays.push(play);
      if (this.help === "next") this.help = null;
    }
    return Boolean(play || refusal);
  }

  takeBack(moves = 1): void {
    this.plays.length = Math.max(0, this.plays.length - moves);
    this.help = this.#refused = null;
  }

  item(): Partial<Exercise> {
    const [spot, refusal] = [this.#spot, this.#refused?.refusal];
    return {
      active: true,
      started: this.plays.length > 0,
      ...this.plays.at(-1)?.[2],
      ...(refusal && { reply: refusal[3] }),
      next: (this.help === "next" && spot?.next) || "",
      solution: (this.help === "solution" && spot?.solution) || [],
    };
  }

  /** The frame of the exercise's step, as the moves so far have changed it. */
  shown(frame: Frame): Frame {
    const [spot, last] = [this.#spot, this.plays.at(-1)];
    const table = spot ?? (last?.[3] as Spot);
    const targets: Frame["targets"] = {};
    const previews: Details["previews"] = {};
    const preview = (source: string, target: string, legal: boolean, rule: string, text: string) => {
      previews[source] = { ...previews[source], [target]: [legal, rule, text] };
    };
    for (const [source, row] of Object.entries(spot?.refusals ?? {})) {
      for (const [index, refusal] of row.entries()) {
        if (refusal) preview(source, spot?.piles[index] ?? "", false, refusal[1].id, refusal[0]);
      }
    }
    for (const [[flight], { rule, text }] of spot?.plays ?? []) {
      if (flight?.kind !== "move") continue;
      targets[flight.from] = [...(targets[flight.from] ?? []), flight.to];
      preview(flight.from, flight.to, true, rule?.id ?? "", text);
    }
    const pass = spot?.plays.some(([[flight]]) => flight?.kind !== "move") ?? false;
    return {
      ...frame,
      board: table.board,
      summary: table.summary,
      targets,
      caption: last ? "Exercise" : frame.caption,
      status: this.#refusalStatus() ?? last?.[1] ?? this.recorded.status,
      events: last?.[0] ?? frame.events,
      details: frame.details && { ...frame.details, previews },
      can: { ...frame.can, move: Boolean(spot?.plays.length), pass, undo: Boolean(last) },
      coach: { ...frame.coach, canHint: spot !== null },
    };
  }

  #refusalStatus(): Frame["status"] | null {
    if (!this.#refused) return null;
    const { source, target, refusal } = this.#refused;
    const [text, rule, alternatives] = refusal;
    const places = [source.replace(/(discard [A-D]) \w+$/, "$1"), target];
    return { tone: "illegal", heading: `Not allowed: ${source} to ${target}`, text, rule, places, alternatives };
  }
}
