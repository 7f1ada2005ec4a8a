/** A course's first screen: its tabs, and the map of lessons. */

import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Context } from "../context";
import { t } from "../labels";
import type { MapView, Stop } from "../protocol";
import { actionButton, goToEntry, handInButton, playingButton, toolButtons, when } from "./buttons";
import { cardView } from "./card";
import { playView, practiseView } from "./home";
import { rulesTabView } from "./rules";

function stopView(context: Context<MapView>, { name, title, card, progress, state }: Stop): TemplateResult {
  const content = html`${cardView(card)}<span><b dir="auto">${title}</b><small>${state === "done" ? "✓ " : ""}${progress}</small></span>`;
  const current = String(name === context.view.next) as "true" | "false";
  return context.addressOf
    ? html`<a class="stop" href=${context.addressOf(name)} data-lesson=${name} data-state=${state} aria-current=${current}>${content}</a>`
    : html`<button class="stop" data-lesson=${name} data-state=${state} aria-current=${current} @click=${() => goToEntry(context, name)}>${content}</button>`;
}

function learnView(context: Context<MapView>): TemplateResult {
  const { progress, stops, next, learner } = context.view;
  const chapters = [...new Set(stops.map((stop) => stop.chapter))];
  const onward = stops.find((stop) => stop.name === next);
  const label = t(stops.every((stop) => stop.state === "new") ? "start-with" : "go-on-with", {
    title: onward?.title ?? "",
  });
  const goOn = () =>
    onward
      ? actionButton("forward", label, (event) => event.detail < 2 && goToEntry(context, next), "main")
      : html`<p class="heading">★ ${t("course-done")}</p>`;
  return html`<div class="lead">${when(learner && !context.frame.people?.areSeveral && !context.frame.people?.isNamed, () => html`<b dir="auto">${t("work-of", { name: learner })}</b>`)}<p role="status">${progress}</p>
      ${when(progress, goOn)}</div>
    ${chapters.map(
      (chapter) => html`${when(chapter, () => html`<p class="kicker">${chapter}</p>`)}
        <div class="stops">${stops.filter((stop) => stop.chapter === chapter).map((stop) => stopView(context, stop))}</div>`,
    )}`;
}

function tabsView({ view: { tabs, tab }, send }: Context<MapView>): TemplateResult {
  const move = (event: KeyboardEvent) => {
    const { nextElementSibling, previousElementSibling } = event.target as HTMLElement;
    const other = { ArrowRight: nextElementSibling, ArrowLeft: previousElementSibling }[
      event.key
    ] as HTMLElement | null;
    other?.focus();
    other?.click();
  };
  return html`<div class="tabs" role="tablist" @keydown=${move}>${tabs.map(
    ({ name, label, badge }) =>
      html`<button role="tab" id="tab-${name}" data-tab=${name} aria-selected=${name === tab} @click=${() => send({ do: "tab", name })}>${label}${when(badge, () => html` <b>${badge}</b>`)}</button>`,
  )}</div>`;
}

export function mapView(context: Context<MapView>): TemplateResult {
  const { title, progress, isForClass, tab, play, practise, rules } = context.view;
  const other = play
    ? playView(context, play)
    : practise
      ? practiseView(context, practise)
      : tab === "rules" && rules && rulesTabView(context, rules);
  return html`<div class="map"><div class="map-head"><p class="title" dir="auto">${title}</p>${tabsView(context)}
      <div class="tools">${when(isForClass, () => handInButton(context))}${playingButton(context)}${toolButtons(context)}</div></div>
    ${keyed(
      tab,
      html`<div class="chapters" role="tabpanel" aria-labelledby="tab-${tab}" tabindex="0">${other || learnView(context)}</div>`,
    )}${when(other, () => html`<p class="unseen" role="status">${progress}</p>`)}</div>`;
}
