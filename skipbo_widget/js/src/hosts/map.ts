/** A course's map in an exported site. It adds up the outcomes that the lessons' pages have stored. */

import type { RecordedMap, RecordedStop, Stop } from "../protocol";
import type { Player } from "./recorded";
import type { Shelf } from "./shelf";

export class MapPlayer implements Player {
  readonly place = "map";

  constructor(
    readonly map: RecordedMap,
    readonly shelf: Shelf,
  ) {}

  obey(): undefined {}

  shown(): ReturnType<Player["shown"]> {
    const { view, stops: recorded, progress } = this.map;
    const stops = view.stops.map((stop, index) => this.#stop(stop, recorded[index] as RecordedStop));
    const lessons = stops.filter((_, index) => recorded[index]?.lesson);
    const isNext = (stop: Stop, index: number) =>
      ["new", "begun"].includes(stop.state) &&
      (lessons.includes(stop) || stops.slice(index + 1).every((later) => later.state === "new"));
    const next = stops.find(isNext) ?? lessons.find((stop) => stop.state === "ended");
    const done = lessons.filter((stop) => stop.state === "done").length;
    return {
      view: { ...view, stops, progress: progress[done] ?? "", next: next?.name ?? "" },
      flights: [],
      details: null,
    };
  }

  #stop(stop: Stop, { lesson, slot, tasks, progress }: RecordedStop): Stop {
    const { shelf } = this;
    const games = Object.values(shelf.items).filter((item) => item.kind === "game" && item.slot === slot);
    const logs = tasks.map(({ id, version }) => shelf.entries(id, version));
    const solved = logs.filter((log) => log.some((entry) => entry.outcome === "solved")).length;
    const ended =
      shelf.entries("", lesson).some((entry) => entry.did === "finish") ||
      games.some((game) => "scored" in game && game.scored);
    const begun =
      `place ${lesson}` in shelf.items ||
      logs.some((log) => log.length) ||
      games.some((game) => "blank" in game && !game.blank);
    const done = tasks.length ? solved === tasks.length : ended;
    const state = done ? "done" : ended ? "ended" : begun ? "begun" : "new";
    return {
      ...stop,
      state,
      progress: (done || (tasks.length && state !== "new") ? progress[solved] : null) ?? stop.progress,
    };
  }
}
