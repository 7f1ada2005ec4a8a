/** Picking a card and a pile. It all happens in the page, until the move is sent. */

import type { Context, Picked } from "../context";
import { t } from "../labels";
import type { Frame, Status } from "../protocol";
import { pickedNews } from "../view/speech";

const LATE_MS = 100;
const isPile = (place: string) => /(?:^| )(?:build|discard) [A-D]$/.test(place);

export function pickAt(target: EventTarget | null): Picked | null {
  const element = target instanceof Element ? target : null;
  const data = element?.closest<HTMLElement>("[data-place]")?.dataset;
  if (!data?.place) return null;
  const buried = element?.closest<SVGElement>("[data-buried]")?.dataset.buried;
  return { place: data.place, key: data.key ?? data.place, card: buried ?? data.card ?? "", buried };
}

export const isLocked = ({ view, isRecorded }: Context) => (isRecorded || view.demo !== null) && !view.board.canMove;

/** A demo has one line for all that it says, so a verdict or a question's help stays there. */
function whyLocked({ view }: Context): string | null {
  if (!view.demo) return t("locked");
  if (view.screen.task) return null;
  if (view.attempt.moves) return t("demo-again");
  return view.screen.count > 1 ? t("demo-watch") : null;
}

/** Where a picked card may go. */
export function targetsOf({ view, page }: Context, picked = page.picked): string[] {
  return (picked && !picked.buried && view.board.targets[picked.place]) || [];
}

export function previewOf({ details, page: { picked, aimedAt } }: Context): Status | undefined {
  const aimed = picked && !picked.buried && aimedAt !== null && aimedAt !== picked.place;
  return aimed ? details.previews[picked.place]?.[aimedAt] : undefined;
}

/** A click, a tap or a key on a place. */
export function choose(context: Context, chosen: Picked | null): void {
  const { picked, pointing } = context.page;
  if (!chosen) return;
  if (pointing) context.send({ do: "point", ...pointing, target: chosen.place });
  else if (isLocked(context)) context.set({ notice: whyLocked(context) });
  else if (picked?.key === chosen.key) pick(context, null);
  else if (picked && (isPile(chosen.place) || targetsOf(context).includes(chosen.place))) drop(context, chosen.place);
  else if (chosen.place === "draw" || chosen.place === "completed") play(context, chosen.place, "hand");
  else pick(context, chosen.card ? chosen : null);
}

export function pick(context: Context, picked: Picked | null): void {
  context.set({ picked, aimedAt: null, announcement: pickedNews(picked, targetsOf(context, picked)) });
}

export function aim({ page, set }: Context, aimedAt: string | null): void {
  if (page.picked && aimedAt !== page.aimedAt) set({ aimedAt });
}

export function drop(context: Context, target: string): void {
  const { picked } = context.page;
  if (picked) play(context, picked.buried ? `${picked.place} ${picked.buried}` : picked.place, target);
}

function play({ send, set, isIdle }: Context, source: string, target: string): void {
  send({ do: "play", source, target });
  // The answer redraws the table. Drawing before it comes would only hold it up, unless it is late.
  setTimeout(() => isIdle() || set({}), LATE_MS);
}

/** A pick outlives a move only if it still means the same card. */
export function pickAfter(picked: Picked | null, { view: before }: Frame, { view, flights }: Frame): Picked | null {
  if (!picked || view.kind !== "table" || before.kind !== "table") return null;
  if (!flights.length || view.board.seat !== before.board.seat) return null;
  if (picked.key === picked.place) {
    return flights.some(({ source, target }) => [source, target].includes(picked.place)) ? null : picked;
  }
  const slot = view.board.seats[view.board.seat]?.hand?.indexOf(picked.card) ?? -1;
  return picked.place.startsWith("hand ") && slot >= 0 ? { ...picked, key: `hand#${slot}` } : null;
}
