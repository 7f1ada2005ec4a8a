/** The whole of one view: a table or a map, and what lies over it. */

import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { type AnyContext, atTable, type Context } from "../context";
import type { Health } from "../hosts/link";
import { t } from "../labels";
import type { MapView } from "../protocol";
import boardStyles from "../styles/board.css";
import dialogStyles from "../styles/dialogs.css";
import editStyles from "../styles/edit.css";
import homeStyles from "../styles/home.css";
import mapStyles from "../styles/map.css";
import pageStyles from "../styles/page.css";
import sideStyles from "../styles/side.css";
import { boardView } from "./board";
import { controlsView, mastheadView } from "./controls";
import { dialogView } from "./dialogs";
import { offerView } from "./kept";
import { mapView } from "./map";
import { outlineView } from "./outline";
import { sideView } from "./side";

const STYLES = pageStyles + boardStyles + sideStyles + editStyles + dialogStyles + mapStyles + homeStyles;

function noticeView(context: AnyContext, trouble?: string): unknown {
  const { page, frame, set } = context;
  const offer = page.dialog || frame.offer?.key === page.declined ? null : frame.offer;
  const dismiss = (change: Parameters<typeof set>[0]) =>
    html`<button class="square" aria-label=${t("dismiss")} @click=${() => set(change)}>✕</button>`;
  if (trouble) return html`<p>${trouble}</p>`;
  if (page.notice) return html`<p>${page.notice}</p>${dismiss({ notice: null })}`;
  if (!offer) return nothing;
  return html`${offerView(context, offer)}${dismiss({ declined: offer.key })}`;
}

/** `trouble` is about the line to Python. */
export function shellView(context: AnyContext, art: string, health: Health, trouble?: string): TemplateResult {
  const [{ frame, page }, table] = [context, atTable(context)];
  const content = table
    ? html`<div class="layout">${mastheadView(table)}${table.view.editor && outlineView(table, table.view.editor)}${boardView(table)}${sideView(table)}${controlsView(table)}</div>`
    : mapView(context as Context<MapView>);
  return html`<style>${STYLES}</style>
    ${unsafeHTML(`<svg class="art" aria-hidden="true"><defs>${art}</defs></svg>`)}
    <div class="table" role="group" lang=${context.speech.language} aria-label=${t("table")} tabindex="-1" data-health=${health} data-revision=${frame.revision}
      data-screen=${table?.view.screen.kind ?? "map"} data-genre=${table?.view.editor ? "edit" : (table?.view.genre ?? nothing)}
      data-seats=${table?.view.board.seats.length ?? nothing} ?data-narrow=${page.narrow} ?data-large=${page.largeText}>
      <div class="content" ?inert=${page.dialog !== null}>${content}</div>
      <div class="notice" role="alert">${noticeView(context, trouble)}</div>
      <div class="unseen" aria-live="polite">${page.announcement}</div>
      ${dialogView(context)}
      <svg class="arrows" aria-hidden="true"></svg>
      <div class="sky" aria-hidden="true"></div>
    </div>`;
}
