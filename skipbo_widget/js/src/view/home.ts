/** The Play and Practise tabs. */

import { html, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { AnyContext, Context } from "../context";
import { t } from "../labels";
import type { Command, Habit, MapView, PlayTab, PractiseTab, Rival } from "../protocol";
import { actionButton, button, opener, when } from "./buttons";
import { practiceButtons, workingView } from "./coach";
import { keptRows } from "./kept";

const GAMES_SHOWN = 6;

/** Several buttons have the same words, so a screen reader is also told what each is about. */
const about = (context: AnyContext, command: Command, label: string, subject: string, look?: "main" | "link") =>
  button(context, command, html`${label}<span class="unseen">: ${subject}</span>`, look);

function rivalView(context: AnyContext, { bot, name, about: told, record }: Rival): TemplateResult {
  return html`<div class="tile" data-bot=${bot}><p><b>${name}</b><small>${told} ${record}</small></p><div class="row">
    ${about(context, { do: "start", bot, short: true }, t("short"), name, "main")}${about(context, { do: "start", bot, short: false }, t("long"), name)}</div></div>`;
}

export function playView(context: Context<MapView>, { rivals, newGame }: PlayTab): TemplateResult {
  const kept = context.frame.kept ?? [];
  const withFriends = () => context.set({ dialog: { kind: "new-game", game: structuredClone(newGame) } });
  return html`<div class="tiles">${rivals.map((rival) => rivalView(context, rival))}</div>
    <div class="row">${actionButton("new-game", t("with-friends"), withFriends)}${button(context, "analyse", t("analyse-position"))}</div>
    ${when(kept.length, () => html`<p class="kicker">${t("your-games")}</p>${keptRows(context, kept.slice(0, GAMES_SHOWN))}`)}
    ${when(kept.length > GAMES_SHOWN, () => html`<div class="row">${opener(context, { kind: "kept" }, t("all-games"))}</div>`)}`;
}

function habitView(context: AnyContext, { lesson, title, text, share }: Habit): TemplateResult {
  return html`<div class="tile habit"><p><b>${title}</b><small>${text}</small></p>
    ${about(context, { do: "open", name: lesson }, t("lesson"), title)}${about(context, { do: "practice", name: "easy", theme: lesson }, t("puzzles"), title)}
    <i style="width:${Math.round(100 * share)}%"></i></div>`;
}

export function practiseView(context: Context<MapView>, tab: PractiseTab): TemplateResult {
  const { working } = context.view;
  return html`<div class="lead tile" ?data-due=${tab.isDue}>${
    working
      ? workingView(working)
      : html`<p>${tab.due}</p>${when(tab.isDue, () => button(context, "due", t("start"), "main"))}`
  }</div>
    <div class="columns"><div><p class="kicker">${tab.chartHeading}</p><div class="history">${unsafeHTML(tab.chart)}</div>
      <div aria-live="polite">${tab.lines.map((line) => html`<p>${line}</p>`)}</div></div>
    <div>${when(tab.habitsHeading, () => html`<p class="kicker">${tab.habitsHeading}</p>`)}${tab.habits.map((habit) => habitView(context, habit))}
      ${practiceButtons(context, "")}</div></div>`;
}
