/** A course's map in an exported site. It adds up the outcomes that the lessons' pages have stored. */

import type { Command, RecordedMap, RecordedStop, Stop } from "../protocol";
import { learnerIn } from "./hand-in";
import { placeIn } from "./log";
import type { Player } from "./recorded";
import type { Shelf } from "./shelf";

export class MapPlayer implements Player {
  /** The tab that is open. */
  place = "learn";

  constructor(
    readonly map: RecordedMap,
    readonly shelf: Shelf,
  ) {}

  obey(command: Command): undefined {
    if (command.do === "tab") this.place = command.name;
  }

  shown(): ReturnType<Player["shown"]> {
    const { view, stops: recorded, progress } = this.map;
    const standings = view.stops.map((stop, index) => this.#standing(stop, recorded[index] as RecordedStop));
    const [stops, times] = [standings.map(({ stop }) => stop), standings.map(({ at }) => at)];
    const latest = times.indexOf(Math.max(...times));
    const waiting = [...stops.slice(latest), ...stops].find(({ state }) => state === "new" || state === "begun");
    const next = waiting ?? stops.find(({ state }) => state === "ended");
    const done = stops.filter(({ state }) => state === "done").length;
    return {
      view: {
        ...view,
        learner: learnerIn(this.shelf),
        tab: this.place,
        stops,
        progress: progress[done] ?? "",
        next: next?.name ?? "",
      },
      flights: [],
      details: null,
    };
  }

  /** `at` is when it was last worked on. */
  #standing(stop: Stop, { lesson, tasks, progress }: RecordedStop): { stop: Stop; at: number } {
    const { shelf } = this;
    const [own, logs] = [shelf.entries(lesson), tasks.map((key) => shelf.entries(key))];
    const place = placeIn(shelf.items, lesson);
    const at = [...own, ...logs.flat()].reduce((latest, item) => Math.max(latest, item.at), place?.at ?? 0);
    const cameBack = place && !place.ended;
    const solved = logs.filter((log) => log.some(({ outcome }) => outcome === "solved")).length;
    const ended = own.some(({ did }) => did === "finish");
    const done = tasks.length ? solved === tasks.length : ended;
    const state = done ? "done" : ended && !cameBack ? "ended" : "begun";
    return { stop: at ? { ...stop, state, progress: progress[tasks.length ? solved : Number(done)] ?? "" } : stop, at };
  }
}
