/** The coach's voice, kept apart from the rules' explanations: hints, warnings, reasons, the chart and its panel. */

import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { Context } from "../context";
import { actionButtons, button, when } from "./buttons";

const DIFFICULTIES = { easy: "Easy", medium: "Medium", hard: "Hard" };

export function coachView(context: Context): TemplateResult | typeof nothing {
  const { warning, hint, reason, reviewing } = context.view.coach;
  const card = (label: string, text: unknown, buttons: unknown[] = []) =>
    html`<div class="coach" ?data-pressing=${label !== "Why?"}><p><b>${label}</b> ${text}</p>${when(buttons.length, () => html`<div class="row">${buttons}</div>`)}</div>`;
  if (reviewing) {
    return card(
      "Reviewing…",
      html`<progress aria-label="Moves reviewed" value=${reviewing.done} max=${reviewing.moves}></progress>`,
    );
  }
  if (warning)
    return card("Wait!", warning, [
      button(context, "rethink", "Rethink", "main"),
      button(context, "play-anyway", "Play anyway"),
    ]);
  if (hint) return card(hint.label, hint.text, actionButtons(context, hint.actions));
  return reason ? card("Why?", reason) : nothing;
}

/** The progress bar does the same job for the keyboard. */
export function chartView({ view: { coach }, send }: Context): unknown {
  const jump = (event: MouseEvent) => {
    const { left, width } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    send({ do: "chart", percent: Math.round(((event.clientX - left) / width) * 100) });
  };
  return when(
    coach.chart,
    () => html`<div class="chart" style="--at:${coach.chart?.at}" @click=${jump}>${unsafeHTML(coach.chart?.svg)}</div>`,
  );
}

export function reviewButtons(context: Context): unknown {
  const { coach, board } = context.view;
  const seats = board.seats
    .map((seat, index) => ({ ...seat, index }))
    .sort((a, b) => Number(Boolean(a.bot)) - Number(Boolean(b.bot)));
  const choices = seats.map(({ name, index }) => button(context, { do: "review", seat: index }, name));
  return when(
    coach.canReview,
    () =>
      html`<div class="row" role="group" aria-label="Review a player"><span>Review with the coach:</span>${choices}</div>`,
  );
}

export function practiceButtons(context: Context): TemplateResult {
  const choices = Object.entries(DIFFICULTIES).map(([name, label]) =>
    button(context, { do: "practice", name, theme: context.view.coach.theme }, label),
  );
  return html`<div class="row" role="group" aria-label="Five new puzzles"><span>New puzzles:</span>${choices}</div>`;
}

export function coachPanel(context: Context): TemplateResult {
  const { view, details, send } = context;
  const [odds, ...working] = details.odds;
  const option = (name: "tutor" | "reasons", label: string) =>
    html`<label><input type="checkbox" name=${name} ?data-first=${name === "tutor"} .checked=${view.coach[name]}
      @change=${(event: Event) => send({ do: name, on: (event.target as HTMLInputElement).checked })}> ${label}</label>`;
  return html`${option("tutor", "Tutor: warn me before a clear mistake")}${option("reasons", "Show the reason for each bot move")}
    ${practiceButtons(context)}${view.coach.canReview ? reviewButtons(context) : html`<p>When a round is over, the coach can review it with you.</p>`}
    ${when(odds, () => html`<p class="heading">Odds for your next draw</p><p>${odds}</p><ol class="caption">${working.map((line) => html`<li>${line}</li>`)}</ol>`)}`;
}
