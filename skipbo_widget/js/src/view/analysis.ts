/** The choices of a position, best first. The one that is picked shows its reason and its arrows. */

import { html, type TemplateResult } from "lit-html";
import type { AnyContext, Context } from "../context";
import { t } from "../labels";
import type { AnalysisView, Ranked } from "../protocol";
import { button, when } from "./buttons";
import { proseView } from "./task";

export function chosenRow({ view, page, frame }: AnyContext): Ranked | undefined {
  const analysis = view.kind === "table" ? view.analysis : null;
  return analysis?.choices[page.row?.revision === frame.revision ? page.row.index : analysis.opened];
}

export function analysisView(context: Context, { note, choices }: AnalysisView): TemplateResult {
  const chosen = chosenRow(context);
  const rowView = (row: Ranked, index: number) => {
    const { label, tags, printed, cost, verdict, text, lesson, tryIt } = row;
    const pick = () => context.set({ row: { revision: context.frame.revision, index } });
    const reason = () =>
      html`<p>${text} ${lesson && button(context, lesson.command, lesson.label, "link")}</p>${tryIt && button(context, tryIt.command, tryIt.label)}`;
    return html`<li data-verdict=${verdict}><button data-action="choice" aria-expanded=${row === chosen} @click=${pick}><span>${label} ${tags.map((tag) => html`<mark>${tag}</mark> `)}</span><b>${cost}</b></button>
      ${when(row === chosen, () => html`<div>${reason()}</div>${proseView(printed)}`)}</li>`;
  };
  const count = () => html`<p class="kicker">${t("choice-count", { count: choices.length })}</p>`;
  return html`<p class="caption">${note}</p>${when(choices.length > 1, count)}<ol class="choices">${choices.map(rowView)}</ol>`;
}
