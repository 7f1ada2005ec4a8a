/** The panel beside the table: the author's text, the explanation, and the list of moves. */

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { App } from "./app";
import { chartView, coachView, hasCoachNews } from "./coach";
import { editorView } from "./editor";
import type { Frame, MoveRow } from "./frame";
import { storyView } from "./story";

const SIGNS = { legal: "✓", illegal: "✕", info: "" };

function statusView(app: App): TemplateResult {
  const { preview } = app.picker;
  const { tone, heading, text, rule } = preview ?? app.frame.status;
  return html`<div class="status" role="status" tabindex="0" data-tone=${tone} ?data-preview=${preview !== null}>
    <p class="heading"><span aria-hidden="true">${SIGNS[tone]}</span> ${heading}</p><p>${text}</p>${
      rule
        ? html`<button class="rule" @click=${() => app.open({ kind: "rules", rule: rule.id })}>${rule.title} · ${rule.origin} rule</button>`
        : nothing
    }</div>`;
}

function faultView(app: App): TemplateResult | typeof nothing {
  const { botFault } = app.frame;
  if (!botFault) return nothing;
  return html`<div class="task" data-outcome="lost" role="alert"><p>${botFault}</p><div class="row">
    <button data-action="retry-bot" @click=${() => app.send("retry-bot")}>Ask it again</button>
    <button data-action="stand-in" @click=${() => app.send("stand-in")}>Let greedy make this move</button></div></div>`;
}

function movesView(app: App): TemplateResult {
  const { moves, current } = app.frame;
  const goTo = (event: Event) => {
    const id = (event.target as HTMLElement).closest("button")?.dataset.id;
    if (id) app.send({ do: "goto", id: Number(id) });
  };
  const row = ([id, kind, text, hasNote]: MoveRow) =>
    id === null
      ? html`<li class=${kind}>${text}</li>`
      : html`<li class=${kind}><button data-id=${id} tabindex=${id === current ? 0 : -1} ?data-note=${hasNote}
          aria-current=${id === current ? "step" : nothing}>${kind === "or" ? "or " : kind === "illegal" ? "✕ " : ""}${text}</button></li>`;
  const key = ([id, kind]: MoveRow, index: number) => id ?? `${kind} ${moves[index + 1]?.[0]}`;
  return html`<ol class="moves" aria-label="Moves" @click=${goTo}>${repeat(moves, key, (move) => guard([...move, move[0] === current], () => row(move)))}</ol>`;
}

export function sideView(app: App): TemplateResult {
  const { title, caption, story, editor, isGame, botFault } = app.frame;
  const hasTask = story.some((item) => item.kind !== "prose");
  const shape = editor || hasTask || app.frame.coach.chart ? "task" : isGame ? "game" : "lesson";
  const text = editor ? editorView(app, editor) : storyView(app);
  const empty = !(editor || story.length || (!isGame && app.frame.can.forward) || botFault || hasCoachNews(app));
  return html`<div class="side" data-shape=${shape}>
    <div class="masthead"><p class="caption">${caption}</p>${title ? html`<p class="title">${unsafeHTML(title)}</p>` : nothing}${chartView(app)}</div>
    <div class="story" role="group" aria-label="Notes" aria-live=${editor ? "off" : "polite"} tabindex=${empty ? -1 : 0}
      ?data-empty=${empty}>${faultView(app)}${coachView(app)}${text}</div>
    ${statusView(app)}${movesView(app)}</div>`;
}

/** Scrolls the panel's own boxes, and never the notebook. */
export function keepInView(app: App, before: Frame): void {
  const reveal = (box: HTMLElement | null, item: Element | null | undefined, margin: number) => {
    if (!box || !item) return;
    const [outer, inner] = [box.getBoundingClientRect(), item.getBoundingClientRect()];
    const room = Math.max(0, Math.min(margin, (outer.height - inner.height) / 2));
    box.scrollTop += Math.max(inner.bottom + room - outer.bottom, 0) || Math.min(inner.top - room - outer.top, 0);
  };
  reveal(app.find(".moves"), app.find(".moves [aria-current]"), 30);
  const story = app.find(".story");
  const told = ({ story, coach }: Frame) => JSON.stringify([story, coach.hint, coach.warning]);
  if (!story || told(before) === told(app.frame)) return;
  const feedback = hasCoachNews(app) ? null : [...story.querySelectorAll("[data-feedback]")].at(-1);
  if (feedback) reveal(story, feedback, 48);
  else story.scrollTop = 0;
}
