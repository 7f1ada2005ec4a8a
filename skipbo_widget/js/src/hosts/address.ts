/**
 * The address of a page that is one table. "#5" is a lesson's fifth screen, and "#5/0.3.3:1" that of a variation.
 * In a live site the entry comes first, as in "#wilds/5". "#position=…" carries cards to play on from.
 */

import type { App } from "../app";
import { asksWho } from "../context";
import type { Command, Frame, TableView } from "../protocol";

const POSITION = "position=";

/** One step on the way to an address. It has no command if the table is there already. */
type Step = (frame: Frame) => Command | false;

/** The table, if its screens are the same for everyone. */
function lessonIn({ view, course }: Frame): TableView | undefined {
  if (view.kind !== "table" || view.away || view.editor || course?.entry === "") return;
  return view.genre === "game" || view.genre === "analysis" ? undefined : view;
}

function addressOf(frame: Frame, isWholeSite: boolean): string {
  const screen = lessonIn(frame)?.screen;
  const entry = isWholeSite && frame.course?.entry;
  return [entry, screen?.index && screen.index + 1, screen?.inVariation && screen.address].filter(Boolean).join("/");
}

function stepsTo(address: string, isWholeSite: boolean): Step[] {
  if (address.startsWith(POSITION))
    return [() => ({ do: "play-from", text: new URLSearchParams(address).get("position") ?? "" })];
  const parts = address.split("/");
  const name = isWholeSite ? (parts.shift() ?? "") : "";
  const [number = "", variation] = parts;
  const open: Step = ({ course }) => name !== "" && course?.entry !== name && { do: "open", name };
  if (!/^\d{1,9}$/.test(number)) return [open];
  const findLine: Step = (frame) => {
    const screen = lessonIn(frame)?.screen;
    const isOnLine = !screen || (variation ? screen.address === variation : !screen.inVariation);
    return !isOnLine && { do: "goto", address: variation ?? "0.0" };
  };
  const findScreen: Step = (frame) => {
    const index = Number(number) - 1;
    return (lessonIn(frame)?.screen.index ?? index) !== index && { do: "seek", index };
  };
  return [open, findLine, findScreen];
}

/** Open what the address names, and from then on keep it up to date. */
export function followAddress(app: App, isWholeSite: boolean): void {
  let steps = stepsTo(location.hash.slice(1), isWholeSite);
  app.onShown = () => {
    const { frame, send, isIdle } = app.context();
    if (!isIdle() || asksWho(frame)) return;
    for (let step = steps.shift(); step; step = steps.shift()) {
      const command = step(frame);
      if (command) return send(command);
    }
    show(addressOf(frame, isWholeSite));
  };
  addEventListener("hashchange", () => {
    steps = stepsTo(location.hash.slice(1), isWholeSite);
    app.onShown();
  });
}

function show(address: string): void {
  if (location.hash.slice(1) === address) return;
  try {
    history.replaceState(null, "", location.href.replace(/#.*|$/, address && `#${address}`));
  } catch {
    // Safari allows only so many changes a minute. The next screen tries again.
  }
}
