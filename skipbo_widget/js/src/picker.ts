/** Picking a card and a pile. It all happens in the page, until the move is sent. */

import type { App } from "./app";
import type { Frame, Status } from "./frame";
import { pickedNews } from "./speech";

/** `key` tells two hand cards of one number apart. `buried` is a card under the top of a discard pile. */
export interface Pick {
  place: string;
  key: string;
  card: string;
  buried?: string;
}

export function pickAt(target: EventTarget | null): Pick | null {
  const element = target instanceof Element ? target : null;
  const data = element?.closest<HTMLElement>("[data-place]")?.dataset;
  if (!data?.place) return null;
  const buried = element?.closest<SVGElement>("[data-buried]")?.dataset.buried;
  return { place: data.place, key: data.key ?? data.place, card: buried ?? data.card ?? "", buried };
}

const LATE_MS = 100;
const isPile = (place: string) => /(?:^| )(?:build|discard) [A-D]$/.test(place);

export class Picker {
  picked: Pick | null = null;
  #aimedAt: string | null = null;
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  /** Where the picked card may go. */
  get targets(): string[] {
    const { picked } = this;
    return (picked && !picked.buried && this.#app.frame.targets[picked.place]) || [];
  }

  get preview(): Status | null {
    const [place, { picked }] = [this.#aimedAt, this];
    const aimed = picked && !picked.buried && place !== null && place !== picked.place;
    const preview = aimed ? this.#app.details.previews[picked.place]?.[place] : undefined;
    if (!preview || !this.picked) return null;
    const [legal, id, text] = preview;
    const [, title = "", origin = ""] = this.#app.details.rules.find((rule) => rule[0] === id) ?? [];
    const heading = `${legal ? "You can play" : "You cannot play"} ${this.picked.place} to ${place}`;
    return {
      tone: legal ? "legal" : "illegal",
      heading,
      text,
      rule: { id, title, origin },
      places: [],
      alternatives: [],
    };
  }

  /** A click, a tap or a key on a place. */
  choose(pick: Pick | null): void {
    if (!pick) return;
    const { picked } = this;
    if (this.#app.host.isRecorded && !this.#app.frame.can.move) this.#explainLock();
    else if (picked?.key === pick.key) this.pick(null);
    else if (picked && isPile(pick.place)) this.drop(pick.place);
    else if (pick.place === "draw" || pick.place === "completed") this.#play(pick.place, "hand");
    else this.pick(pick.card ? pick : null);
  }

  pick(pick: Pick | null): void {
    this.picked = pick;
    this.#aimedAt = null;
    this.#app.announcement = pickedNews(pick, this.targets);
    this.#app.draw();
  }

  aimAt(place: string | null): void {
    if (!this.picked || place === this.#aimedAt) return;
    this.#aimedAt = place;
    this.#app.draw();
  }

  drop(target: string): void {
    const { picked } = this;
    if (picked) this.#play(picked.buried ? `${picked.place} ${picked.buried}` : picked.place, target);
  }

  /** A pick outlives a new frame only if it still means the same card. */
  refresh(before: Frame): void {
    const { frame } = this.#app;
    if (this.picked && frame.revision !== before.revision) {
      const sameTurn = frame.board.seat === before.board.seat && frame.step === before.step + 1;
      const moved = frame.events.some((flight) => [flight.from, flight.to].includes(this.picked?.place ?? ""));
      if (!sameTurn || moved || this.picked.key !== this.picked.place) this.picked = this.#inHand(frame, sameTurn);
    }
  }

  #explainLock(): void {
    this.#app.notice = "On this page you can move cards only while a task is open.";
    this.#app.draw();
  }

  #inHand(frame: Frame, sameTurn: boolean): Pick | null {
    const { picked } = this;
    const slot = frame.board.seats[frame.board.seat]?.hand?.indexOf(picked?.card ?? "") ?? -1;
    return picked?.place.startsWith("hand ") && sameTurn && slot >= 0 ? { ...picked, key: `hand#${slot}` } : null;
  }

  #play(source: string, target: string): void {
    this.#app.send({ do: "play", source, target });
    this.picked = this.#aimedAt = null;
    // The answer redraws the table. Drawing before it comes would only hold it up, unless it is late.
    setTimeout(() => this.#app.link.isIdle || this.#app.draw(), LATE_MS);
  }
}
