/** The clock behind bots' moves and autoplay. Python has none: it makes one move when it is asked to. */

import type { App } from "./app";
import type { Frame } from "./frame";

export const SPEEDS = { Slow: 2600, Normal: 1200, Fast: 400, Instant: 0 };
export type Speed = keyof typeof SPEEDS;
const STORAGE_KEY = "skipbo-widget-speed";
const READING_MS_A_LETTER = 30;

export class Pacer {
  speed: Speed = "Normal";
  #autoplay = false;
  #paused = false;
  #timer: number | undefined;
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
    try {
      const stored = localStorage.getItem(STORAGE_KEY) ?? "";
      if (stored in SPEEDS) this.speed = stored as Speed;
    } catch {
      // A sandboxed page has no storage.
    }
  }

  get isRunning(): boolean {
    return this.#autoplay || (this.#app.frame.botIsDue && !this.#paused);
  }

  setSpeed(speed: Speed): void {
    this.speed = speed;
    try {
      localStorage.setItem(STORAGE_KEY, speed);
    } catch {
      // The speed then lasts as long as the page.
    }
    this.schedule();
  }

  toggle(): void {
    const start = !this.isRunning;
    this.#paused = !start && this.#app.frame.botIsDue;
    this.#autoplay = start && !this.#app.frame.botIsDue && this.#app.frame.can.forward;
    this.stop();
    if (this.isRunning) this.#tick();
    this.#app.draw();
  }

  /** A person has taken over. */
  interrupt(): void {
    this.#autoplay = false;
    this.schedule();
  }

  schedule(): void {
    const { frame } = this.#app;
    this.stop();
    const taskIsOpen = frame.story.some((item) => item.kind !== "prose" && item.canSkip);
    this.#autoplay &&= frame.can.forward && !taskIsOpen;
    this.#paused &&= frame.botIsDue;
    if (frame.coach.reviewed) this.#timer = setTimeout(() => this.#tick("review-more"));
    else if (this.isRunning) this.#timer = setTimeout(() => this.#tick(), this.#delay(frame));
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #delay(frame: Frame): number {
    const letters = frame.story.reduce((sum, item) => sum + ("html" in item ? item.html.length : 0), 0);
    const pace = SPEEDS[this.speed] / SPEEDS.Normal;
    const reading = pace * (frame.coach.reason.length + (this.#autoplay ? letters : 0)) * READING_MS_A_LETTER;
    return reading + (this.#autoplay ? 100 + pace * 2000 : SPEEDS[this.speed]);
  }

  #tick(command = this.#autoplay ? "autoplay" : "bot"): void {
    // An answer is on its way, and its frame schedules the next tick.
    if (!this.#app.link.isIdle) return;
    this.#app.link.send({ do: command, revision: this.#app.frame.revision });
  }
}
