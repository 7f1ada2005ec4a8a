/** The coach's voice, kept apart from the rules' explanations: hints, warnings, reasons, the chart and its panel. */

import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { App } from "./app";
import { type Dialog, submit } from "./dialogs";

const DIFFICULTIES = ["easy", "medium", "hard"];

const button = (app: App, action: string, text: string, primary = false) =>
  html`<button data-action=${action} class=${primary ? "primary" : nothing} ?data-next=${primary}
    @click=${() => app.send(action)}>${text}</button>`;

export function hasCoachNews({ frame: { coach } }: App): boolean {
  return Boolean(coach.warning || coach.hint || coach.reason || coach.reviewed);
}

export function coachView(app: App): TemplateResult | typeof nothing {
  const { warning, hint, reason, reviewed } = app.frame.coach;
  const card = (label: string, text: unknown, buttons: unknown[] = []) =>
    html`<div class="task coach"><p><b>${label}</b> ${text}</p>${buttons.length ? html`<div class="row">${buttons}</div>` : nothing}</div>`;
  if (reviewed) {
    const bar = html`<progress aria-label="Moves reviewed" value=${reviewed[0]} max=${reviewed[1]}></progress>`;
    return card("Reviewing…", bar);
  }
  if (warning) {
    const choices = [button(app, "rethink", "Rethink", true), button(app, "hint", "Hint")];
    return card("Wait!", warning, [...choices, button(app, "play-anyway", "Play anyway")]);
  }
  if (hint) return card("Hint:", hint.text, hint.more ? [button(app, "hint", hint.more)] : []);
  return reason ? card("Why?", reason) : nothing;
}

/** The scrubber does the same job for the keyboard. */
export function chartView(app: App): TemplateResult | typeof nothing {
  const { coach, step } = app.frame;
  if (!coach.chart) return nothing;
  const { svg, steps } = coach.chart;
  const jump = (event: MouseEvent) => {
    const { left, width } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    app.send({ do: "chart", step: Math.round(((event.clientX - left) / width) * steps) });
  };
  return html`<div class="chart" style="--at:${Math.min(1, step / steps)}" @click=${jump}>${unsafeHTML(svg)}</div>`;
}

export function coachPanel(app: App, dialog: Dialog): TemplateResult {
  const { coach } = app.frame;
  const [odds, ...working] = app.details.odds;
  const option = (name: "tutor" | "reasons", label: string) =>
    html`<label><input type="checkbox" name=${name} ?data-first=${name === "tutor"} .checked=${coach[name]}
      @change=${(event: Event) => app.send({ do: name, on: (event.target as HTMLInputElement).checked })}> ${label}</label>`;
  const practise = (difficulty: string) =>
    html`<button data-action="practice" @click=${() => submit(app, dialog, { do: "practice", difficulty })}>${difficulty}</button>`;
  const review = html`<button data-action="review" @click=${() => submit(app, dialog, { do: "review" })}>Review this round</button>`;
  return html`<div class="coach-panel">
    ${option("tutor", "Tutor: warn me before a clear mistake")}${option("reasons", "Show the reason for each bot move")}
    <p class="heading">Practice</p><div class="row">Five new puzzles: ${DIFFICULTIES.map(practise)}</div>
    <p class="heading">Review</p><div>${coach.canReview ? review : "When a round is over, the coach can go through it with you."}</div>
    ${odds ? html`<p class="heading">Odds for your next draw</p><p>${odds}</p><ol>${working.map((line) => html`<li>${line}</li>`)}</ol>` : nothing}</div>`;
}
