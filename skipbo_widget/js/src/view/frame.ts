/** What every table is drawn in: its styles and card art, and the layers that lie over it. */

import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { type AnyContext, asksWho, atTable } from "../context";
import type { Health } from "../hosts/link";

/** What comes `after` the table stands outside its border. */
export interface Drawn {
  styles: string;
  label: string;
  content: TemplateResult;
  after?: unknown;
}

/** `trouble` is about the line to Python. */
export type Drawing = (context: AnyContext, trouble?: string) => Drawn;

export function frameView(context: AnyContext, art: string, health: Health, drawn: Drawn): TemplateResult {
  const { frame, page } = context;
  const table = atTable(context);
  const screen = table?.view.screen.kind ?? (asksWho(frame) ? "people" : "map");
  return html`<style>${drawn.styles}</style>
    ${unsafeHTML(`<svg class="art" aria-hidden="true"><defs>${art}</defs></svg>`)}
    <div class="table" role="group" lang=${context.speech.language} aria-label=${drawn.label} tabindex="-1" data-health=${health} data-revision=${frame.revision}
      data-screen=${screen} data-genre=${table?.view.editor ? "edit" : (table?.view.genre ?? nothing)}
      data-seats=${table?.view.board.seats.length ?? nothing} ?data-narrow=${page.narrow} ?data-large=${page.largeText}>
      ${drawn.content}
      <div class="unseen" aria-live="polite">${page.announcement}</div>
      <svg class="arrows" aria-hidden="true"></svg>
      <div class="sky" aria-hidden="true"></div>
    </div>${drawn.after}`;
}
