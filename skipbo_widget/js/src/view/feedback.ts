/** The one box that answers what was just done: an explanation, a verdict, a hint, or an ending. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { Context } from "../context";
import { previewOf } from "../input/picker";
import { t } from "../labels";
import type { Status } from "../protocol";
import { when } from "./buttons";
import { proseView } from "./task";

const SIGNS = { legal: "✓", illegal: "✕", info: "" };

const headingView = (tone: Status["tone"], text: string) =>
  when(text, () => html`<p class="heading"><span aria-hidden="true">${SIGNS[tone]}</span> <span>${text}</span></p>`);

function explanationView({ set, view }: Context, { tone, heading, text, reply, rule }: Status): TemplateResult {
  const link = () =>
    html` <button class="rule" @click=${() => set({ dialog: { kind: "rules", rule: rule?.id } })}>${rule?.title}${rule && rule.origin !== "printed" ? ` · ${t(`${rule.origin}-rule`)}` : ""}</button>`;
  return html`${headingView(tone, heading)}${proseView(reply)}<p>${text}${when(rule && !view.demo, link)}</p>`;
}

/** A `notice` takes the place of all else. */
export function feedbackView(context: Context, notice?: string | null): TemplateResult {
  const { status, attempt, ending } = context.view;
  const { verdict, help, asked } = attempt;
  const preview = previewOf(context);
  const helpView = () => html`<div class="help">${proseView(help?.html ?? "")}</div>`;
  let [tone, content]: [string, unknown] = [(preview ?? status).tone, explanationView(context, preview ?? status)];
  if (notice) {
    tone = "notice";
    content = html`<p>${notice}</p>`;
  } else if (ending) {
    tone = ending.unsolved ? "info" : "solved";
    content = html`${headingView(ending.unsolved ? "info" : "legal", ending.heading)}<p>${ending.lines.join(" ")}</p>`;
  } else if (verdict && !preview) {
    const more = verdict.html ? proseView(verdict.html) : status.rule ? html`<p>${status.text}</p>` : nothing;
    tone = verdict.right ? "solved" : "illegal";
    content = html`${headingView(verdict.right ? "legal" : "illegal", verdict.heading)}${more}`;
  } else if (help && !preview && (asked || tone === "info" || context.page.picked))
    [tone, content] = ["help", helpView()];
  const isIdle = tone === "info" && !status.heading && !ending && !preview;
  return html`<div class="status" role="status" tabindex="0" data-tone=${tone} ?data-verdict=${Boolean(verdict && !preview)} ?data-idle=${isIdle} ?data-preview=${Boolean(preview)}>${content}</div>
    ${when(help && tone !== "help" && !context.view.demo, helpView)}`;
}
