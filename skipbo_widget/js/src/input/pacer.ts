/** The clock behind bots' moves and autoplay. Python has none: it makes one move when it is asked to. */

import { atTable, type Context, isRunning, SPEEDS, type Surface, taskIsOpen } from "../context";

type Tick = "bot" | "autoplay" | "work-on";
const READING_MS_A_LETTER = 30;

export function toggleAutoplay(context: Context): void {
  const [start, { botIsDue, can }] = [!isRunning(context), context.view];
  context.set({ paused: !start && botIsDue, autoplay: start && !botIsDue && can.forward, dialog: null });
}

export class Pacer {
  #timer: number | undefined;

  constructor(
    readonly surface: Surface,
    readonly send: (tick: Tick) => void,
  ) {}

  schedule(atOnce = false): void {
    const any = this.surface.context();
    const context = atTable(any);
    this.stop();
    // An answer that is on its way schedules the next tick.
    const after = (delay: number, tick: Tick) => {
      this.#timer = setTimeout(() => any.isIdle() && this.send(tick), delay);
    };
    if (any.view.kind === "map" && (any.view.working || any.view.isReviewing)) after(0, "work-on");
    if (!context) return;
    const { view, page } = context;
    page.autoplay &&= view.can.forward && !taskIsOpen(view);
    page.paused &&= view.botIsDue;
    if (view.coach.working) after(0, "work-on");
    else if (isRunning(context) && !page.reading)
      after(atOnce ? 0 : delay(context), page.autoplay ? "autoplay" : "bot");
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}

function delay({ view, page }: Context): number {
  const pace = SPEEDS[page.speed] / SPEEDS.Normal;
  const letters = view.coach.reason.length + (page.autoplay ? view.screen.html.replace(/<[^>]*>/g, "").length : 0);
  return pace * letters * READING_MS_A_LETTER + (page.autoplay ? 100 + pace * 2000 : SPEEDS[page.speed]);
}
