/** What comes before and after: the choice of opponent, a round's result, and the ways on from an ending. */

import { html, type TemplateResult } from "lit-html";
import type { Context } from "../context";
import { t } from "../labels";
import type { Ending, Summary } from "../protocol";
import { actionButton, actionButtons, button, goToEntry, handInButton, opener, when } from "./buttons";
import { analyseButton, practiceButtons, reviewButtons } from "./coach";
import { newGameDialog } from "./new-game";

export function opponentsView({ view, send }: Context): TemplateResult {
  return html`<div class="row opponents" role="group" aria-label=${t("opponent")}><span>${t("opponent")}:</span>${view.opponents.map(
    ({ bot, label, chosen }) =>
      html`<button data-action="opponent" aria-pressed=${chosen} title=${t("bot", { name: bot })} @click=${() => send({ do: "opponent", name: bot })}>${label}</button>`,
  )}</div>`;
}

export function summaryView(context: Context, { heading, text, scores, goal, canDeal }: Summary): TemplateResult {
  const { view, frame } = context;
  const next = frame.course?.next;
  const table = () =>
    html`<table><tr><th>${goal}</th><th>${t("round")}</th><th>${t("total")}</th></tr>${scores.map(
      ({ names, round, total }) =>
        html`<tr><th scope="row">${names}</th><td>${round ? `+${round}` : "–"}</td><td>${total}</td></tr>`,
    )}</table>`;
  const onward = [
    when(next && view.genre === "game", () =>
      actionButton("open", t("next-lesson"), () => goToEntry(context, next?.name ?? ""), "main"),
    ),
    when(canDeal, () => button(context, "next-round", t("next-round"), next ? "plain" : "main")),
    when(!canDeal && view.genre === "game", () => opener(context, newGameDialog(context), t("new-game"))),
  ];
  return html`<div class="summary" role="group" aria-label=${t("result")}><p class="heading">${heading}</p><p>${text}</p>
    <div class="row">${onward}${analyseButton(context)}</div>${reviewButtons(context)}${when(scores.length, table)}</div>`;
}

export function endingView(context: Context, ending: Ending): TemplateResult {
  const { view, frame, isRecorded } = context;
  const next = frame.course
    ? frame.course.next && t("next", { title: frame.course.next.title })
    : !context.isPackaged && ending.next;
  return html`<div class="ending">${when(next && !view.away, () => html`<p>${next}</p>`)}
    <div class="row">${actionButtons(context, ending.actions)}${when(ending.unsolved, () => button(context, "unsolved", t("unsolved")))}${button(context, "start-again", t("start-again"))}${analyseButton(context)}${when(view.marks.length && frame.course?.isForClass !== false && !view.away && !view.previewing && view.genre !== "review", () => handInButton(context))}</div>
    ${when(view.genre !== "lesson" && !isRecorded, () => practiceButtons(context, view.coach.theme))}</div>`;
}
