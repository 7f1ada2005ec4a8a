/** All that is needed only now and then. */

import { html, type TemplateResult } from "lit-html";
import { type AnyContext, atTable, type Context, isRunning, SPEEDS, type Speed } from "../context";
import { setSpeed, toggleAutoplay } from "../input/pacer";
import { t } from "../labels";
import { actionButton, button, opener, when } from "./buttons";
import { newGameDialog } from "./new-game";

function tableItems(context: Context): unknown[] {
  const { view, page, isRecorded } = context;
  const isGame = view.genre === "game";
  const speeds = Object.keys(SPEEDS).map(
    (speed) => html`<option value=${speed} ?selected=${speed === page.speed}>${t(speed as Speed)}</option>`,
  );
  const changeSpeed = (event: Event) => setSpeed(context, (event.target as HTMLSelectElement).value as Speed);
  const again = view.away || !(isGame || view.editor) ? t("start-again") : isGame ? t("restart-game") : t("original");
  return [
    when(view.screen.task?.kind === "exercise", () => button(context, "solution", t("show-solution"))),
    when(view.coach.canHint && (!isGame || view.editor), () => button(context, "hint", t("hint"))),
    when(isGame, () => opener(context, newGameDialog(context), t("new-game"))),
    when(isGame || view.away, () => opener(context, { kind: "coach" }, t("coach"))),
    button(context, "start-again", again),
    opener(context, { kind: "rules" }, t("rules")),
    opener(context, { kind: "help" }, t("help")),
    actionButton("autoplay", isRunning(context) ? t("pause") : t("autoplay"), () => toggleAutoplay(context)),
    html`<label>${t("speed")} <select @change=${changeSpeed}>${speeds}</select></label>`,
    when(!isRecorded, () => [
      button(context, { do: "edit", on: !view.editor }, view.editor ? t("stop-editing") : t("edit")),
      opener(context, { kind: "save" }, t("save")),
    ]),
  ];
}

function languageView({ speech, send }: AnyContext): TemplateResult {
  const choose = (event: Event) => send({ do: "language", name: (event.target as HTMLSelectElement).value });
  return html`<label>${t("language")} <select name="language" @change=${choose}>${Object.entries(speech.languages).map(
    ([code, name]) => html`<option value=${code} lang=${code} ?selected=${code === speech.language}>${name}</option>`,
  )}</select></label>`;
}

export function menuView(context: AnyContext): TemplateResult {
  const [table, { offers, trouble }] = [atTable(context), context.frame];
  return html`<div class="menu">${table && tableItems(table)}${when(!context.isRecorded, () => languageView(context))}
    ${offers.map(({ key, text, label }) => button(context, { do: "resume", name: key }, html`${label}<small>${text}</small>`))}
    ${when(!context.isPackaged, () => button(context, "forget", t("forget")))}${when(trouble, () => html`<p class="error">${trouble}</p>`)}</div>`;
}
