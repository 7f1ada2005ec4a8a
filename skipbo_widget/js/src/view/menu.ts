/** All that is needed only now and then. */

import { html, type TemplateResult } from "lit-html";
import { type AnyContext, type Context, isRunning, SPEEDS, type Speed } from "../context";
import { toggleAutoplay } from "../input/pacer";
import { prefer } from "../input/preferences";
import { t } from "../labels";
import type { Command, MenuItem, PageItem } from "../protocol";
import { actionButton, button, costly, handInButton, opener, when } from "./buttons";
import { makeRoomButton } from "./kept";
import { newGameDialog } from "./new-game";
import { nextLearnerButton } from "./people";
import { pasteButton } from "./positions";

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

/** The items that the page words and works by itself. Python says where they go: see table/menus.py. */
const PAGE_ITEMS: Record<PageItem["name"], (context: Context) => unknown> = {
  solution: (context) => button(context, "solution", costly(context, t("show-solution"))),
  "new-game": (context) => opener(context, newGameDialog(context), t("new-game")),
  coach: (context) => opener(context, { kind: "coach" }, t("coach")),
  rules: (context) => opener(context, { kind: "rules" }, t("rules")),
  autoplay: autoplayButton,
  save: (context) => opener(context, { kind: "save" }, t("save")),
  "paste-position": pasteButton,
  kept: (context) => opener(context, { kind: "kept" }, t("kept")),
  settings: (context) => opener(context, { kind: "settings" }, t("settings")),
  "next-learner": (context) =>
    nextLearnerButton(context, html`${t("next-learner")}<small>${t("next-learner-is")}</small>`),
  "read-all": (context) => switchView(context, "readsAll", t("read-all")),
  "large-text": (context) => switchView(context, "largeText", t("large-text")),
  language: (context) => when(!context.isRecorded, () => languageView(context)),
  "hand-in": handInButton,
  forget: (context) => when(!context.isPackaged, () => button(context, "forget", t("forget"))),
};
const SETTINGS: PageItem["name"][] = ["read-all", "large-text", "language", "next-learner", "forget"];

function itemView(context: AnyContext, item: MenuItem): unknown {
  // Those that need a table are sent by no map.
  if (item.kind === "page") return PAGE_ITEMS[item.name](context as Context);
  return button(
    context,
    item.command as unknown as Command,
    html`${item.label}${when(item.detail, () => html`<small>${item.detail}</small>`)}`,
  );
}

export function settingsView(context: Context): TemplateResult {
  const speeds = Object.keys(SPEEDS).map(
    (speed) => html`<option value=${speed} ?selected=${speed === context.page.speed}>${t(speed as Speed)}</option>`,
  );
  const changeSpeed = (event: Event) =>
    prefer(context.frame, "speed", (event.target as HTMLSelectElement).value as Speed);
  return html`<div class="menu">${opener(context, { kind: "help" }, t("help"))}${when(context.view.genre === "game", () => autoplayButton(context))}
    <label>${t("speed")} <select @change=${changeSpeed}>${speeds}</select></label>${SETTINGS.map((name) => PAGE_ITEMS[name](context))}</div>`;
}

export function menuView(context: AnyContext): TemplateResult {
  const { menu, trouble } = context.frame;
  const troubleView = () => html`<p class="error">${trouble}</p>${makeRoomButton(context)}`;
  return html`<div class="menu">${menu.map((item) => itemView(context, item))}${when(trouble, troubleView)}</div>`;
}
