/** The list of moves, a row for each turn. */

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Context } from "../context";
import { t } from "../labels";
import type { Played, Row } from "../protocol";
import { cardView } from "./card";

function playedView({ address, card, before, after, words, legal }: Played, current: string): TemplateResult {
  return html`<button data-address=${address} tabindex=${address === current ? 0 : -1} aria-current=${address === current ? "step" : nothing}
    aria-label=${words} title=${words} ?data-illegal=${!legal}>${before}${card ? cardView(card) : nothing}${after}</button>`;
}

function rowView({ kind, label, address, moves }: Row, current: string): TemplateResult {
  return kind === "heading"
    ? html`<li class="part"><button data-address=${address} tabindex=${address === current ? 0 : -1} aria-current=${address === current ? "step" : nothing}>${label}</button></li>`
    : html`<li class=${kind}><bdi>${label}</bdi><span>${moves.map((move) => playedView(move, current))}</span></li>`;
}

export function movesView({ view: { screen, genre, attempt }, details: { rows }, send }: Context): unknown {
  const goTo = (event: Event) => {
    const address = (event.target as HTMLElement).closest("button")?.dataset.address;
    if (address) send({ do: "goto", address });
  };
  const draw = (row: Row) => {
    const current = [row, ...row.moves].some(({ address }) => address === screen.address) ? screen.address : "";
    return guard([JSON.stringify(row), current], () => rowView(row, current));
  };
  // The rows come a moment after the screen, and those of the last one must not show on a task.
  const isListed = genre === "game" || (screen.kind === "move" && !attempt.moves);
  if (!rows.length || screen.count < 2 || !isListed) return nothing;
  return html`<ol class="moves" aria-label=${t("moves")} @click=${goTo}>${guard([rows], () => rows.map(draw))}</ol>`;
}
