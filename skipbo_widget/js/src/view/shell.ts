/** The whole of one view: a table or a map, and what lies over it. */

import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { type AnyContext, asksWho, atTable, type Context } from "../context";
import type { Health } from "../hosts/link";
import { t } from "../labels";
import type { MapView } from "../protocol";
import boardStyles from "../styles/board.css";
import dialogStyles from "../styles/dialogs.css";
import editStyles from "../styles/edit.css";
import homeStyles from "../styles/home.css";
import mapStyles from "../styles/map.css";
import pageStyles from "../styles/page.css";
import peopleStyles from "../styles/people.css";
import sideStyles from "../styles/side.css";
import { boardView } from "./board";
import { controlsView, mastheadView } from "./controls";
import { dialogView } from "./dialogs";
import { makeRoomButton, offerView } from "./kept";
import { mapView } from "./map";
import { outlineView } from "./outline";
import { chooserView } from "./people";
import { sideView } from "./side";

const STYLES =
  pageStyles + boardStyles + sideStyles + editStyles + dialogStyles + mapStyles + homeStyles + peopleStyles;

function noticeView(context: AnyContext, trouble?: string): unknown {
  const { page, frame, set } = context;
  const offer = page.dialog || frame.offer?.key === page.declined ? null : frame.offer;
  const dismiss = (change: Parameters<typeof set>[0]) =>
    html`<button class="square" aria-label=${t("dismiss")} @click=${() => set(change)}>✕</button>`;
  if (trouble) return html`<p>${trouble}</p>`;
  const wayOut = page.notice === frame.trouble ? makeRoomButton(context) : nothing;
  if (page.notice) return html`<p>${page.notice}</p>${wayOut}${dismiss({ notice: null })}`;
  if (!offer) return nothing;
  return html`${offerView(context, offer)}${dismiss({ declined: offer.key })}`;
}

function contentView(context: AnyContext): TemplateResult {
  const table = atTable(context);
  if (asksWho(context.frame)) return chooserView(context, context.frame.people?.choices ?? []);
  if (!table) return mapView(context as Context<MapView>);
  const outline = table.view.editor && outlineView(table, table.view.editor);
  return html`<div class="layout">${mastheadView(table)}${outline}${boardView(table)}${sideView(table)}${controlsView(table)}</div>`;
}

/** `trouble` is about the line to Python. */
export function shellView(context: AnyContext, art: string, health: Health, trouble?: string): TemplateResult {
  const [{ frame, page }, table] = [context, atTable(context)];
  const screen = table?.view.screen.kind ?? (asksWho(frame) ? "people" : "map");
  return html`<style>${STYLES}</style>
    ${unsafeHTML(`<svg class="art" aria-hidden="true"><defs>${art}</defs></svg>`)}
    <div class="table" role="group" lang=${context.speech.language} aria-label=${t("table")} tabindex="-1" data-health=${health} data-revision=${frame.revision}
      data-screen=${screen} data-genre=${table?.view.editor ? "edit" : (table?.view.genre ?? nothing)}
      data-seats=${table?.view.board.seats.length ?? nothing} ?data-narrow=${page.narrow} ?data-large=${page.largeText}>
      <div class="content" ?inert=${page.dialog !== null}>${contentView(context)}</div>
      <div class="notice" role="alert">${noticeView(context, trouble)}</div>
      <div class="unseen" aria-live="polite">${page.announcement}</div>
      ${dialogView(context)}
      <svg class="arrows" aria-hidden="true"></svg>
      <div class="sky" aria-hidden="true"></div>
    </div>`;
}
