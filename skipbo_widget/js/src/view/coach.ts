/** The coach's voice, kept apart from the rules' explanations: hints, warnings, reasons, the chart and its panel. */

import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { AnyContext, Context } from "../context";
import { t } from "../labels";
import type { Working } from "../protocol";
import { actionButton, actionButtons, button, when } from "./buttons";

const DIFFICULTIES = ["easy", "medium", "hard"] as const;

export const workingView = ({ label, done, steps }: Working) =>
  html`<p><b>${label}</b> <progress aria-label=${label} value=${done} max=${steps}></progress></p>`;

export const analyseButton = (context: Context) =>
  when(context.view.coach.canAnalyse && !context.isRecorded, () => button(context, "analyse", t("analyse")));

export function coachView(context: Context): TemplateResult | typeof nothing {
  const { warning, hint, reason, working, lesson } = context.view.coach;
  const link = when(!context.isRecorded, () => lesson && button(context, lesson.command, lesson.label, "link"));
  const card = (label: string, text: unknown, buttons: unknown[] = []) =>
    html`<div class="coach" ?data-pressing=${Boolean(warning || hint)}><p><b>${label}</b> ${text} ${link}</p>${when(buttons.length, () => html`<div class="row">${buttons}</div>`)}</div>`;
  if (working) return html`<div class="coach" data-pressing>${workingView(working)}</div>`;
  if (warning)
    return card(t("wait"), warning, [
      button(context, "rethink", t("rethink"), "main"),
      button(context, "play-anyway", t("play-anyway")),
    ]);
  // In a game, the Hint button itself leads on.
  const hasButton = context.view.genre === "game" && !context.view.editor && !context.view.analysis;
  if (hint)
    return card(
      hint.label,
      hint.text,
      actionButtons(
        context,
        hint.actions.filter(({ command }) => !hasButton || command.do !== "hint"),
      ),
    );
  if (reason) return card(t("why"), reason);
  return lesson && !context.isRecorded ? card("", nothing) : nothing;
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
      html`<div class="row" role="group" aria-label=${t("review-player")}><span>${t("review-with")}</span>${choices}</div>`,
  );
}

export function practiceButtons({ details, page, send, set }: AnyContext, usual: string): TemplateResult {
  const theme = page.puzzleTheme ?? usual;
  const choose = (event: Event) => set({ puzzleTheme: (event.target as HTMLSelectElement).value });
  const themes = details.themes.map(
    ({ value, label }) => html`<option value=${value} .selected=${value === theme}>${label}</option>`,
  );
  const levels = DIFFICULTIES.map((name) =>
    actionButton("practice", t(name), () => send({ do: "practice", name, theme })),
  );
  return html`<div class="row" role="group" aria-label=${t("five-puzzles")}><span>${t("new-puzzles")}</span>
    <select name="theme" aria-label=${t("puzzle-theme")} @change=${choose}>${themes}</select><span class="row">${levels}</span></div>`;
}

export function coachPanel(context: Context): TemplateResult {
  const { view, details, send } = context;
  const [odds, ...working] = details.odds;
  const option = (name: "tutor" | "reasons", label: string) =>
    html`<label><input type="checkbox" name=${name} ?data-first=${name === "tutor"} .checked=${view.coach[name]}
      @change=${(event: Event) => send({ do: name, on: (event.target as HTMLInputElement).checked })}> ${label}</label>`;
  return html`${option("tutor", t("tutor"))}${option("reasons", t("reasons"))}
    ${practiceButtons(context, view.coach.theme)}${view.coach.canReview ? reviewButtons(context) : html`<p>${t("review-later")}</p>`}
    ${when(odds, () => html`<p class="heading">${t("odds")}</p><p>${odds}</p><ol class="caption">${working.map((line) => html`<li>${line}</li>`)}</ol>`)}`;
}
