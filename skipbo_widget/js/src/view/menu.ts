/** All that is needed only now and then. */

import { html, type TemplateResult } from "lit-html";
import { type AnyContext, atTable, type Context, isRunning, SPEEDS, type Speed } from "../context";
import { toggleAutoplay } from "../input/pacer";
import { prefer } from "../input/preferences";
import { t } from "../labels";
import { actionButton, button, costly, handInButton, opener, when } from "./buttons";
import { makeRoomButton } from "./kept";
import { newGameDialog } from "./new-game";
import { nextLearnerButton } from "./people";

function tableItems(context: Context): unknown[] {
  const { view, isRecorded } = context;
  const isGame = view.genre === "game";
  return [
    when(view.screen.task?.kind === "exercise", () => button(context, "solution", costly(context, t("show-solution")))),
    when(view.coach.canHint && (!isGame || view.editor), () => button(context, "hint", t("hint"))),
    isGame
      ? opener(context, newGameDialog(context), t("new-game"))
      : when(!view.editor && !view.analysis, () => button(context, "start-again", t("start-again"))),
    when(isGame || (view.away && !view.editor && !view.analysis), () => opener(context, { kind: "coach" }, t("coach"))),
    opener(context, { kind: "rules" }, t("rules")),
    when(!isGame, () => autoplayButton(context)),
    when(!isRecorded, () => [
      when(!view.editor, () => button(context, { do: "edit", on: true }, editLabel(context))),
      opener(context, { kind: "save" }, t("save")),
      opener(context, { kind: "kept" }, t("kept")),
    ]),
    opener(context, { kind: "settings" }, t("settings")),
  ];
}

function editLabel({ view }: Context): unknown {
  return view.can.editInPlace ? t("edit") : html`${t("start-from")}<small>${t("start-from-is")}</small>`;
}

const autoplayButton = (context: Context) =>
  actionButton("autoplay", isRunning(context) ? t("pause") : t("autoplay"), () => toggleAutoplay(context));

function languageView({ speech, send }: AnyContext): TemplateResult {
  const choose = (event: Event) => send({ do: "language", name: (event.target as HTMLSelectElement).value });
  return html`<label>${t("language")} <select name="language" @change=${choose}>${Object.entries(speech.languages).map(
    ([code, name]) => html`<option value=${code} lang=${code} ?selected=${code === speech.language}>${name}</option>`,
  )}</select></label>`;
}

const switchView = ({ page, frame }: AnyContext, name: "readsAll" | "largeText", label: string) =>
  html`<label><input type="checkbox" name=${name} .checked=${page[name]}
    @change=${(event: Event) => prefer(frame, name, (event.target as HTMLInputElement).checked)}> ${label}</label>`;

/** What a table has under Settings, and a map in its menu. */
const sharedItems = (context: AnyContext) => [
  switchView(context, "readsAll", t("read-all")),
  switchView(context, "largeText", t("large-text")),
  when(!context.isRecorded, () => languageView(context)),
  nextLearnerButton(context, html`${t("next-learner")}<small>${t("next-learner-is")}</small>`),
  when(!context.isPackaged, () => button(context, "forget", t("forget"))),
];

export function settingsView(context: Context): TemplateResult {
  const speeds = Object.keys(SPEEDS).map(
    (speed) => html`<option value=${speed} ?selected=${speed === context.page.speed}>${t(speed as Speed)}</option>`,
  );
  const changeSpeed = (event: Event) =>
    prefer(context.frame, "speed", (event.target as HTMLSelectElement).value as Speed);
  return html`<div class="menu">${opener(context, { kind: "help" }, t("help"))}${when(context.view.genre === "game", () => autoplayButton(context))}
    <label>${t("speed")} <select @change=${changeSpeed}>${speeds}</select></label>${sharedItems(context)}</div>`;
}

export function menuView(context: AnyContext): TemplateResult {
  const [table, { view, trouble }] = [atTable(context), context.frame];
  const mapItems = () => [
    when(view.kind === "map" && !view.isForClass, () => handInButton(context)),
    when(!context.isRecorded, () => opener(context, { kind: "kept" }, t("kept"))),
    sharedItems(context),
  ];
  return html`<div class="menu">${table ? tableItems(table) : mapItems()}${when(trouble, () => html`<p class="error">${trouble}</p>${makeRoomButton(context)}`)}</div>`;
}
