/** A course's map in an exported site. It adds up the outcomes that the lessons' pages have stored. */

import type { Command, RecordedMap, RecordedStop, Stop } from "../protocol";
import { learnerIn } from "./hand-in";
import { hasFinished, isDone, isSolved } from "./log";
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
    const [stops, times] = [standings.map(({ stop }) => stop), standings.map(({ order }) => order)];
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
      menu: this.map.menu,
      flights: [],
      details: null,
    };
  }

  /** `order` is that of the last thing that was done in it. */
  #standing(stop: Stop, { lesson, tasks, progress }: RecordedStop): { stop: Stop; order: number } {
    const { shelf } = this;
    const place = shelf.placeIn(lesson);
    const order = Math.max(place?.order ?? 0, ...[lesson, ...tasks].map((key) => shelf.deeds(key).at(-1)?.order ?? 0));
    if (!order) return { stop, order };
    const solved = tasks.filter((task) => isSolved(shelf.deeds(task))).length;
    const done = isDone(shelf.deeds, lesson, tasks);
    const hasEnded = hasFinished(shelf.deeds(lesson)) && (place?.ended ?? true);
    const state = done ? "done" : hasEnded ? "ended" : "begun";
    return { stop: { ...stop, state, progress: progress[tasks.length ? solved : Number(done)] ?? "" }, order };
  }
}
