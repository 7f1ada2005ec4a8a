/** One card. Its picture is a symbol of pictures/art.py. */

import { html, nothing, svg, type TemplateResult } from "lit-html";

export function cardView(card: string, buried = false): TemplateResult {
  return html`<svg class="card" viewBox="0 0 100 140" aria-hidden="true" data-buried=${buried ? card : nothing}>${svg`<use href="#card-${card}"/>`}</svg>`;
}
