/** A screen's prose and its task. Their HTML comes from Python's Markdown renderer, which lets no tag through. */

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { type Context, taskIsOpen } from "../context";
import { t } from "../labels";
import type { TaskView } from "../protocol";
import { actionButton, button, costly, usableButton, when } from "./buttons";

export const proseView = (text: string) =>
  text ? html`<div class="prose" dir="auto">${unsafeHTML(text)}</div>` : nothing;

/** What is ticked or typed lives in the page until it is checked. Before that, the last answer shows. */
function draftOf({ frame, page, view, set }: Context): [string[], (given: string[]) => void] {
  const { revision } = frame;
  const given = page.draft?.revision === revision ? page.draft.given : (view.attempt.answers.at(-1)?.given ?? []);
  return [given, (given) => set({ draft: { revision, given } })];
}

function inputView(context: Context, form: TaskView): unknown {
  const { view, send } = context;
  const [given, draft] = draftOf(context);
  const check = actionButton(
    "check",
    t("check"),
    () => send({ do: "answer", given }),
    taskIsOpen(view) ? "main" : "plain",
  );
  if (!("choices" in form)) {
    if (form.kind !== "number") return nothing;
    return html`<div class="choices number"><input inputmode=${form.keys} aria-label=${t("your-answer")} autocomplete="off" maxlength="80" .value=${live(given[0] ?? "")}
        @input=${(event: Event) => draft([(event.target as HTMLInputElement).value])}>${check}</div>`;
  }
  const choice = (text: string, index: number) => {
    const number = String(index + 1);
    const right = view.attempt.answers.find((answer) => answer.given[0] === number)?.right;
    const isTicked = given.includes(number);
    const tick = () =>
      draft(isTicked ? given.filter((other) => other !== number) : [...given, number].sort((a, b) => +a - +b));
    return form.kind === "ticks"
      ? html`<label class="choice" dir="auto"><input type="checkbox" .checked=${live(isTicked)} @change=${tick}><span>${unsafeHTML(text)}</span></label>`
      : html`<button class="choice" data-action="answer" data-right=${right ?? nothing} dir="auto"
      @click=${() => send({ do: "answer", given: [number] })}>${unsafeHTML(text)}</button>`;
  };
  return html`<div class="choices">${form.choices.map(choice)}${when(form.kind === "ticks", () => check)}</div>`;
}

/** Help while it is open, and then the way to another try. */
export function exerciseButton(context: Context): TemplateResult {
  const { verdict, offer } = context.view.attempt;
  const label = offer === "hint" ? t("hint") : costly(context, t(offer ?? "solution"));
  if (!verdict) return usableButton(context, "hint", label, offer);
  return verdict.right ? button(context, "retry", t("retry")) : button(context, "take-back", t("take-back"), "main");
}

export function taskView(context: Context, form: TaskView): TemplateResult {
  const solved = !taskIsOpen(context.view);
  return html`<div class="task" tabindex="-1" data-kind=${form.kind} ?data-solved=${solved} aria-live="polite">
    <p class="kicker">${form.title}${solved ? html` <span role="img" aria-label=${t("solved")}>✓</span>` : nothing}</p>${proseView(form.html)}${inputView(context, form)}</div>`;
}
