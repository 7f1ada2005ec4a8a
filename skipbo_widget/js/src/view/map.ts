/** A course's map. */

import { html, type TemplateResult } from "lit-html";
import type { Context } from "../context";
import { t } from "../labels";
import type { MapView, Stop } from "../protocol";
import { actionButton, goToEntry, handInButton, toolButtons, when } from "./buttons";
import { cardView } from "./card";

function stopView(context: Context<MapView>, { name, title, card, progress, state }: Stop): TemplateResult {
  const content = html`${cardView(card)}<span><b dir="auto">${title}</b><small>${state === "done" ? "✓ " : ""}${progress}</small></span>`;
  const current = String(name === context.view.next) as "true" | "false";
  return context.addressOf
    ? html`<a class="stop" href=${context.addressOf(name)} data-lesson=${name} data-state=${state} aria-current=${current}>${content}</a>`
    : html`<button class="stop" data-lesson=${name} data-state=${state} aria-current=${current} @click=${() => goToEntry(context, name)}>${content}</button>`;
}

export function mapView(context: Context<MapView>): TemplateResult {
  const { title, progress, stops, next } = context.view;
  const chapters = [...new Set(stops.map((stop) => stop.chapter))];
  const onward = stops.find((stop) => stop.name === next);
  const label = t(stops.every((stop) => stop.state === "new") ? "start-with" : "go-on-with", {
    title: onward?.title ?? "",
  });
  return html`<div class="map"><div class="map-head">
      <div><p class="title" dir="auto">${title}</p><p class="caption" role="status">${progress}</p></div>
      ${onward ? actionButton("forward", label, (event) => event.detail < 2 && goToEntry(context, next), "main") : html`<p class="heading">★ ${t("course-done")}</p>`}
      <div class="tools">${handInButton(context)}${toolButtons(context)}</div></div>
    <div class="chapters">${chapters.map(
      (chapter) => html`${when(chapter, () => html`<p class="kicker">${chapter}</p>`)}
        <div class="stops">${stops.filter((stop) => stop.chapter === chapter).map((stop) => stopView(context, stop))}</div>`,
    )}</div></div>`;
}
