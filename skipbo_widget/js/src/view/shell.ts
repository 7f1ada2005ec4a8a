/** The whole of one view: a table or a map, and what lies over it. */

import { html, nothing, type TemplateResult } from "lit-html";
import { type AnyContext, asksWho, atTable, type Context, isDemo } from "../context";
import { t } from "../labels";
import type { MapView } from "../protocol";
import baseStyles from "../styles/base.css";
import boardStyles from "../styles/board.css";
import cardStyles from "../styles/cards.css";
import dialogStyles from "../styles/dialogs.css";
import editStyles from "../styles/edit.css";
import homeStyles from "../styles/home.css";
import mapStyles from "../styles/map.css";
import pageStyles from "../styles/page.css";
import peopleStyles from "../styles/people.css";
import proseStyles from "../styles/prose.css";
import sideStyles from "../styles/side.css";
import { boardView } from "./board";
import { controlsView, mastheadView } from "./controls";
import { demoTable } from "./demo";
import { dialogView } from "./dialogs";
import type { Drawing } from "./frame";
import { makeRoomButton, offerView } from "./kept";
import { mapView } from "./map";
import { outlineView } from "./outline";
import { chooserView } from "./people";
import { sideView } from "./side";

const STYLES = [
  baseStyles,
  pageStyles,
  cardStyles,
  boardStyles,
  proseStyles,
  sideStyles,
  editStyles,
  dialogStyles,
  mapStyles,
  homeStyles,
  peopleStyles,
].join("");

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

/** Draws a demo too, which has styles of its own. */
export const anyTable: Drawing = (context, trouble) => {
  if (isDemo(context.frame)) return demoTable(context, trouble);
  const content = html`<div class="content" ?inert=${context.page.dialog !== null}>${contentView(context)}</div>
    <div class="notice" role="alert">${noticeView(context, trouble)}</div>${dialogView(context)}`;
  return { styles: STYLES, label: t("table"), content };
};
