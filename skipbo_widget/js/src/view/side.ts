/** The panel beside the cards, or on a phone under them. */

import { html, type TemplateResult } from "lit-html";
import { type Context, find, worksheetOf } from "../context";
import { t } from "../labels";
import type { AnalysisView, TableView } from "../protocol";
import { analysisView } from "./analysis";
import { actionButtons, button, when } from "./buttons";
import { analyseButton, chartView, coachView } from "./coach";
import { editorView, worksheetView } from "./editor";
import { endingView, opponentsView, summaryView } from "./endings";
import { feedbackView } from "./feedback";
import { unsavedView } from "./kept";
import { movesView } from "./moves";
import { proseView, taskView } from "./task";

function faultView(context: Context): TemplateResult {
  return html`<div class="error" role="alert"><p>${context.view.botFault}</p><div class="row">${button(context, "retry-bot", t("retry-bot"))}${button(context, "stand-in", t("stand-in"))}</div></div>`;
}

/** How many the panel has room for on a phone, where answers stand side by side. */
function rowsOfButtons(view: TableView): number {
  if (view.screen.task && "choices" in view.screen.task) return 2;
  if (view.summary || worksheetOf(view)) return 3;
  return view.analysis ? 2 : 0;
}

export function sideView(context: Context): TemplateResult {
  const { screen, editor, analysis, ending, summary, opponents, botFault } = context.view;
  const worksheet = worksheetOf(context.view);
  const rewound = screen.rewound && context.page.putBack;
  const [{ task }, { unsaved }] = [screen, context.frame];
  // A solved exercise shows other cards than its story is about.
  const storyIsDone = task?.kind === "exercise" && context.view.attempt.verdict?.right === true;
  const notes =
    () => html`${when(screen.kind !== "task", () => chartView(context))}${when(botFault, () => faultView(context))}
    <div class="story" ?hidden=${storyIsDone} aria-live="polite">${when(rewound, () => html`<p class="rewound">↺ ${t(screen.kind === "move" ? "rewound-watch" : "rewound")}</p>`)}${proseView(screen.html)}</div>
    ${task && taskView(context, task)}${editor && editorView(context, editor)}${coachView(context)}
    ${feedbackView(context)}${summary && summaryView(context, summary)}${ending && endingView(context, ending)}
    ${when(context.view.coach.canAnalyse && !summary && !ending, () => html`<div class="row">${analyseButton(context)}</div>`)}
    ${when(opponents.length, () => opponentsView(context))}${movesView(context)}`;
  const choices = (shown: AnalysisView) =>
    html`<div class=${context.view.status.tone === "illegal" || !shown.choices.length ? "" : "unseen"}>${feedbackView(context)}</div>
      ${when(botFault, () => html`<p class="error" role="alert">${botFault}</p>`)}${analysisView(context, shown)}
      <div class=${shown.mistakes.length ? "row" : "row foot"}>${actionButtons(context, shown.actions)}</div>
      ${when(shown.mistakes.length, () => html`<div class="row foot">${actionButtons(context, shown.mistakes)}</div>`)}`;
  return html`<div class="side" role="group" aria-label=${t("notes")} tabindex="0" style="--buttons:${rowsOfButtons(context.view)}">
    ${worksheet ? worksheetView(context, worksheet) : analysis ? choices(analysis) : notes()}${unsaved && !worksheet && !editor ? unsavedView(context, unsaved) : null}</div>`;
}

/** Scrolls the panel's own boxes, and never the notebook. */
export function keepInView(root: ShadowRoot, moved: boolean, listChanged: boolean): void {
  const reveal = (box: HTMLElement | null, item: Element | null, margin: number) => {
    if (!box || !item) return;
    const [outer, inner] = [box.getBoundingClientRect(), item.getBoundingClientRect()];
    const room = Math.max(0, Math.min(margin, (outer.height - inner.height) / 2));
    box.scrollTop += Math.min(inner.top - room - outer.top, Math.max(inner.bottom + room - outer.bottom, 0));
  };
  const side = find(root, ".side");
  if (moved || listChanged) reveal(find(root, ".moves"), find(root, ".moves [aria-current]"), 30);
  if (moved) reveal(find(root, ".outline ol"), find(root, "[data-row][aria-current]"), 30);
  if (moved && side) side.scrollTop = 0;
  if (moved) reveal(side, find(root, ".choices li:has([aria-expanded=true] mark)"), 56);
  reveal(side, find(root, ".task ~ .status:not([data-idle]), .editor ~ [data-tone=illegal]"), 4);
}
