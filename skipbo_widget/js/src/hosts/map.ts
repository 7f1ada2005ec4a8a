/** A course's map in an exported site. It adds up the outcomes that the lessons' pages have stored. */

import type { KeptGame, RecordedMap, RecordedStop, Stop } from "../protocol";
import { placeIn } from "./log";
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
    const standings = view.stops.map((stop, index) => this.#standing(stop, recorded[index] as RecordedStop));
    const [stops, times] = [standings.map(({ stop }) => stop), standings.map(({ at }) => at)];
    const last = times.indexOf(Math.max(...times));
    const latest = !recorded[last]?.lesson && stops[last]?.state === "done" ? 0 : last;
    const waiting = [...stops.slice(latest), ...stops].find(({ state }) => state === "new" || state === "begun");
    const next = waiting ?? stops.find(({ state }) => state === "ended");
    const done = stops.filter(({ state }, index) => state === "done" && recorded[index]?.lesson).length;
    return {
      view: { ...view, stops, progress: progress[done] ?? "", next: next?.name ?? "" },
      flights: [],
      details: null,
    };
  }

  /** `at` is when it was last worked on. */
  #standing(stop: Stop, { lesson, names, tasks, progress }: RecordedStop): { stop: Stop; at: number } {
    const { shelf } = this;
    const games = Object.values(shelf.items).filter(
      (item): item is KeptGame => item.kind === "game" && names.includes(item.slot) && !item.blank,
    );
    const [own, logs] = [lesson ? shelf.entries(lesson) : [], tasks.map((key) => shelf.entries(key))];
    const place = lesson && placeIn(shelf.items, lesson);
    const at = [...games, ...own, ...logs.flat()].reduce((latest, item) => Math.max(latest, item.at), place?.at ?? 0);
    const cameBack = place && !place.ended;
    const solved = logs.filter((log) => log.some(({ outcome }) => outcome === "solved")).length;
    const ended = own.some(({ did }) => did === "finish") || games.some(({ scored }) => scored);
    const done = tasks.length ? solved === tasks.length : ended;
    const state = done ? "done" : ended && !cameBack ? "ended" : "begun";
    return { stop: at ? { ...stop, state, progress: progress[tasks.length ? solved : Number(done)] ?? "" } : stop, at };
  }
}
