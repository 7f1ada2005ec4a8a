/** A screen's prose and its task. Their HTML comes from Python's Markdown renderer, which lets no tag through. */

import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { type Context, taskIsOpen } from "../context";
import type { Form, QuestionForm } from "../protocol";

export const proseView = (text: string) =>
  text ? html`<div class="prose" dir="auto">${unsafeHTML(text)}</div>` : nothing;

function choicesView({ view, send }: Context, { choices }: QuestionForm): TemplateResult {
  const choice = (text: string, index: number) => {
    const given = [String(index + 1)];
    const right = view.attempt.answers.find((answer) => answer.given[0] === given[0])?.right;
    return html`<button class="choice" data-action="answer" data-right=${right ?? nothing} dir="auto"
      @click=${() => send({ do: "answer", given })}>${unsafeHTML(text)}</button>`;
  };
  return html`<div class="choices">${choices.map(choice)}</div>`;
}

function inputView(context: Context, form: Form): TemplateResult | typeof nothing {
  switch (form.kind) {
    case "exercise":
      return nothing;
    case "question":
      return choicesView(context, form);
  }
}

export function taskView(context: Context, form: Form): TemplateResult {
  const solved = !taskIsOpen(context.view);
  const label = form.kind === "exercise" ? "Your task" : "Question";
  return html`<div class="task" data-kind=${form.kind} ?data-solved=${solved} aria-live="polite">
    <p class="kicker">${label}${solved ? html` <span role="img" aria-label="solved">✓</span>` : nothing}</p>${proseView(form.html)}${inputView(context, form)}</div>`;
}
