/** Notes, exercises and questions. Their HTML comes from Python's Markdown renderer, which lets no tag through. */

import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { App } from "./app";
import type { Exercise, Question } from "./frame";

function actionButton(app: App, task: number, action: string, text: string, primary = false): TemplateResult {
  return html`<button data-action=${action} class=${primary ? "primary" : nothing} ?data-next=${primary}
    @click=${() => app.send({ do: action, task })}>${text}</button>`;
}

function exerciseButtons(app: App, item: Exercise): unknown[] {
  const button = (action: string, text: string, primary = false) => actionButton(app, item.task, action, text, primary);
  if (!item.active) return [button("retry", "Try it again")];
  if (item.outcome === "lost") return [button("take-back", "Take it back", true), button("retry", "Start again")];
  if (item.outcome === "solved") return [button("continue", "Go on", true), button("retry", "Try another way")];
  const leave = item.started ? button("retry", "Start again") : item.canSkip ? button("continue", "Skip") : nothing;
  return [button("hint", "Hint"), button("solution", "Solution"), leave];
}

function exerciseView(app: App, item: Exercise): TemplateResult {
  const open = item.outcome === "open";
  const feedback = (content: unknown) => html`<p data-feedback>${content}</p>`;
  const solution = html`<ol data-feedback aria-label="Solution">${item.solution.map((move) => html`<li>${move}</li>`)}</ol>`;
  return html`<div class="task" data-outcome=${item.outcome}>
    <p><b>Your task:</b> ${item.goal}${item.solvedBefore && open ? html` <i>You have solved this one.</i>` : nothing}</p>
    ${open && item.active ? item.hints.map((hint) => feedback(html`<b>Hint:</b> ${unsafeHTML(hint)}`)) : nothing}
    ${item.next ? feedback(html`<b>Hint:</b> ${item.next}`) : nothing}${item.solution.length ? solution : nothing}
    ${item.verdict ? feedback(html`<span class="verdict">${item.outcome === "solved" ? "✓" : "✕"} ${item.verdict}</span>`) : nothing}
    ${item.reply ? feedback(unsafeHTML(item.reply)) : nothing}
    <div class="row">${exerciseButtons(app, item)}</div></div>`;
}

function questionView(app: App, item: Question): TemplateResult {
  const solved = item.choices.some((choice) => choice.right);
  const choices = item.choices.map(
    ({ html: text, right, reply }, choice) =>
      html`<button class="choice" data-action="answer" data-right=${right ?? nothing}
        @click=${() => app.send({ do: "answer", task: item.task, choice })}>${unsafeHTML(text)}</button>${
          right === null
            ? nothing
            : html`<p data-feedback data-right=${right}><span class="verdict">${right ? "✓ Right." : "✕ Not quite."}</span> ${unsafeHTML(reply)}</p>`
        }`,
  );
  const isLast = item === app.frame.story.findLast((other) => other.kind !== "prose");
  const leave = isLast && app.frame.can.forward && solved ? "Go on" : item.canSkip && !solved ? "Skip" : "";
  return html`<div class="task" data-outcome=${solved ? "solved" : "open"}>${unsafeHTML(item.html)}${choices}${
    leave ? html`<div class="row">${actionButton(app, item.task, "continue", leave, solved)}</div>` : nothing
  }</div>`;
}

export function storyView(app: App): unknown[] {
  const { story, isGame, can } = app.frame;
  const items = story.map((item) => {
    if (item.kind === "prose") return html`<div class="prose">${unsafeHTML(item.html)}</div>`;
    return item.kind === "exercise" ? exerciseView(app, item) : questionView(app, item);
  });
  // A learner who came here by a task's "Go on" looks for the same button again.
  const readsOn = !isGame && can.forward && story.every((item) => item.kind === "prose");
  const goOn = html`<button class="primary go-on" data-action="go-on" data-next @click=${() => app.send("forward")}>Go on</button>`;
  return [items, readsOn ? goOn : nothing];
}
