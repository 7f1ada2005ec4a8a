/** All that is needed only now and then. */

import { html, type TemplateResult } from "lit-html";
import { type AnyContext, atTable, type Context, isRunning, SPEEDS, type Speed } from "../context";
import { setSpeed, toggleAutoplay } from "../input/pacer";
import { actionButton, button, opener, when } from "./buttons";
import { newGameDialog } from "./new-game";

function tableItems(context: Context): unknown[] {
  const { view, page, isRecorded } = context;
  const isGame = view.genre === "game";
  const speeds = Object.keys(SPEEDS).map((speed) => html`<option ?selected=${speed === page.speed}>${speed}</option>`);
  const changeSpeed = (event: Event) => setSpeed(context, (event.target as HTMLSelectElement).value as Speed);
  const again =
    view.away || !(isGame || view.editor) ? "Start again" : isGame ? "Start the game again" : "Back to the original";
  return [
    when(view.screen.task?.kind === "exercise", () => button(context, "solution", "Show the solution")),
    when(view.coach.canHint && (!isGame || view.editor), () => button(context, "hint", "Hint")),
    when(isGame, () => opener(context, newGameDialog(context), "New game")),
    when(isGame || view.away, () => opener(context, { kind: "coach" }, "Coach")),
    button(context, "start-again", again),
    opener(context, { kind: "rules" }, "Rules"),
    opener(context, { kind: "help" }, "Help and keys"),
    actionButton("autoplay", isRunning(context) ? "Pause" : "Autoplay", () => toggleAutoplay(context)),
    html`<label>Speed <select @change=${changeSpeed}>${speeds}</select></label>`,
    when(!isRecorded, () => [
      button(context, { do: "edit", on: !view.editor }, view.editor ? "Stop editing" : "Edit"),
      opener(context, { kind: "save" }, "Save"),
    ]),
  ];
}

export function menuView(context: AnyContext): TemplateResult {
  const [table, { offers, trouble }] = [atTable(context), context.frame];
  return html`<div class="menu">${table && tableItems(table)}
    ${offers.map(({ key, text, label }) => button(context, { do: "resume", name: key }, html`${label}<small>${text}</small>`))}
    ${when(!context.isPackaged, () => button(context, "forget", "Forget everything"))}${when(trouble, () => html`<p class="error">${trouble}</p>`)}</div>`;
}
