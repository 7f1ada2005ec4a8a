/** The choices of a position, best first. The one that is picked shows its reason and its arrows. */

import { html, type TemplateResult } from "lit-html";
import type { AnyContext, Context } from "../context";
import { t } from "../labels";
import type { AnalysisView, Ranked } from "../protocol";
import { button, when } from "./buttons";

export function chosenRow({ view, page, frame }: AnyContext): Ranked | undefined {
  const index = page.row?.revision === frame.revision ? page.row.index : 0;
  return view.kind === "table" ? view.analysis?.choices[index] : undefined;
}

export function analysisView(context: Context, { note, choices }: AnalysisView): TemplateResult {
  const chosen = chosenRow(context);
  const rowView = (row: Ranked, index: number) => {
    const { label, cost, verdict, text, lesson, tryIt } = row;
    const pick = () => context.set({ row: { revision: context.frame.revision, index } });
    const reason = () =>
      html`<p>${text} ${lesson && button(context, lesson.command, lesson.label, "link")}</p>${button(context, tryIt.command, tryIt.label)}`;
    return html`<li data-verdict=${verdict}><button data-action="choice" aria-expanded=${row === chosen} @click=${pick}><span>${label}</span><b>${cost}</b></button>
      ${when(row === chosen, () => html`<div>${reason()}</div>`)}</li>`;
  };
  const count = () => html`<p class="kicker">${t("choice-count", { count: choices.length })}</p>`;
  return html`<p class="caption">${note}</p>${when(choices.length > 1, count)}<ol class="choices">${choices.map(rowView)}</ol>`;
}
