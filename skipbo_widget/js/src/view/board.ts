/** The felt: seats, piles and the hand. */

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { type Context, PILES, worksheetOf } from "../context";
import { aim, choose, isLocked, pickAt, targetsOf } from "../input/picker";
import { type Slots, t } from "../labels";
import type { Build, Seat } from "../protocol";
import { button, when } from "./buttons";
import { cardView } from "./card";
import * as speech from "./speech";

interface PlaceParts {
  place: string;
  label: string;
  /** The card that can be picked up here. */
  card?: string | null;
  key?: string;
  /** Places that one cannot play from are reached by the arrow keys, to keep the Tab order short. */
  tabStop?: boolean;
}

export function placeView(context: Context, parts: PlaceParts, content: unknown): TemplateResult {
  const { place, key = place, tabStop = true } = parts;
  const { view, page } = context;
  const isTarget = targetsOf(context).includes(place);
  const { places, alternatives, tone } = view.status;
  const advised = alternatives.includes(place) ? "advice" : nothing;
  const mark = view.coach.hint?.card === place ? "advice" : places.includes(place) ? tone : advised;
  return html`<button class="card-place" data-place=${place} data-key=${key} data-card=${(!isLocked(context) && parts.card) || nothing}
    data-mark=${page.picked ? nothing : mark} ?data-target=${isTarget} tabindex=${tabStop ? 0 : -1}
    aria-label=${isTarget ? t("target", { place: parts.label }) : parts.label}
    aria-pressed=${page.picked?.key === key}>${content}</button>`;
}

const countView = (cards: number | null) =>
  cards ? html`<span class="count" aria-hidden="true">${cards}</span>` : nothing;

function stackView(cards: string[], size: number | null, faceDownUnder = false): TemplateResult {
  const layers = [...cards, ...(faceDownUnder ? ["back"] : [])].reverse();
  return html`<span class="stack" ?data-thick=${(size ?? 0) > 2}>${layers.map((card) => cardView(card))}${countView(size)}</span>`;
}

/** A label's words are apart from its letter and number, so that `fitLabels` can leave them out. */
function labelled(template: string, place: TemplateResult, kind: string, slots: Slots = {}): TemplateResult {
  const pieces = template
    .split(/\{(\w+)\}/)
    .map((piece, at) =>
      at % 2 ? html`<span data-slot=${piece}>${slots[piece]}</span>` : html`<span class="words">${piece}</span>`,
    );
  return html`<div class="spot ${kind}"><span class="label" aria-hidden="true"><span>${pieces}</span></span>${place}</div>`;
}

export function discardPile(
  context: Context,
  seat: Seat,
  index: number,
  fan: number,
  tabStop: boolean,
): TemplateResult {
  const cards = seat.discards[index] ?? [];
  const name = `discard ${PILES[index]}`;
  const shown = cards.slice(0, fan).reverse();
  // In a lesson, a learner may reach for a buried card and be told why not. In a game, that would be a mere slip.
  const reachable = (card: string, depth: number) =>
    context.view.genre !== "game" && depth < shown.length - 1 && card !== cards[0];
  const deep = cards.length > fan;
  const content = html`<span class="fan">${shown.map((card, depth) => cardView(card, reachable(card, depth)))}${countView(deep ? cards.length : null)}</span>`;
  const parts = {
    place: seat.prefix + name,
    label: speech.discardLabel(seat, index, cards),
    card: cards[0],
    tabStop,
  };
  const whole = deep
    ? html`<span class="whole-pile" aria-hidden="true">${t("top")}${cards.map((card) => html`<b>${card === "W" ? "★" : card}</b>`)}</span>`
    : nothing;
  return html`${placeView(context, parts, content)}${whole}`;
}

function discardView(context: Context, seat: Seat, index: number, fan: number, tabStop: boolean): TemplateResult {
  const pile = discardPile(context, seat, index, fan, tabStop);
  return labelled(seat.prefix ? "{letter}" : t("discard"), pile, "discard", { letter: PILES.charAt(index) });
}

export function stockPile(context: Context, seat: Seat, tabStop: boolean): TemplateResult {
  const parts = { place: `${seat.prefix}stock`, label: speech.stockLabel(seat), card: seat.stockTop, tabStop };
  return placeView(context, parts, stackView(seat.stockTop ? [seat.stockTop] : [], seat.stockSize, seat.stockSize > 1));
}

/** `fan` cards of a discard pile are spread out. The whole pile shows on hover or focus. */
function pilesView(context: Context, seat: Seat, fan: number, tabStop: boolean): TemplateResult {
  return html`<div class="piles" style="--fan:${fan}">${labelled(t("stock"), stockPile(context, seat, tabStop), "stock")}${seat.discards.map(
    (_, index) => discardView(context, seat, index, fan, tabStop),
  )}</div>`;
}

export function handView(context: Context, seat: Seat, tabStop: boolean): TemplateResult {
  const area = `${seat.prefix}hand`;
  if (!seat.hand) {
    const backs = Array.from({ length: seat.handSize }, () => cardView("back"));
    return html`<div class="hand face-down" data-area=${area} role="img" aria-label=${speech.hiddenHandLabel(seat)}>${backs}</div>`;
  }
  const hasRoom = context.view.board.targets["deck 1"]?.includes(area);
  return html`<div class="hand" data-area=${area}>${seat.hand.map((card, slot) => {
    const parts = { place: `${area} ${card}`, key: `${area}#${slot}`, label: speech.handCardLabel(seat, card), card };
    return placeView(context, { ...parts, tabStop }, cardView(card));
  })}${when(hasRoom, () => placeView(context, { place: area, label: speech.owned(seat, t("hand")) }, stackView([], null)))}</div>`;
}

function nameView({ view: { board }, page }: Context, index: number, seat: Seat): TemplateResult {
  const partner =
    index === board.partner ? t("partner") : index !== board.seat && seat.partner && t("with", { name: seat.partner });
  const score = seat.score !== null && t("score", { points: seat.score });
  // On a phone, the line under each pair and the panel say the rest.
  const notes = page.narrow
    ? [index === board.partner ? partner : score]
    : [board.winners.includes(index) ? t("winner") : partner, score];
  return html`<div class="who"><bdi class="name" title=${seat.name} ?data-turn=${board.turn === index}>${seat.name}</bdi>
    <span class="notes">${notes.filter(Boolean).join(" · ")}</span></div>`;
}

function rivalView(context: Context, index: number, seat: Seat): unknown {
  const { view, page } = context;
  const { board, status, genre, coach } = view;
  const playable = board.canMove && (board.turn === index || (index === board.partner && board.turn === board.seat));
  const pair = seat.partner === null ? nothing : (index - board.seat + board.seats.length) % (board.seats.length / 2);
  const draw =
    () => html`<div class="seat rival" role="group" aria-label=${seat.name} data-pair=${pair} ?data-partner=${index === board.partner}>
    ${nameView(context, index, seat)}${pilesView(context, seat, page.narrow ? 2 : 3, playable)}${handView(context, seat, playable)}</div>`;
  // Most moves leave most seats as they were.
  const named = [
    ...status.places,
    ...status.alternatives,
    ...targetsOf(context),
    page.picked?.key,
    coach.hint?.card,
  ].filter((place) => place?.startsWith(seat.prefix));
  const looks = [
    seat,
    named,
    named.length && [status.tone, !page.picked],
    board.turn === index,
    board.winners,
    board.seat,
    worksheetOf(view)?.heading,
    context.speech.language,
  ];
  return guard([JSON.stringify([looks, playable, isLocked(context), page.narrow, genre, board.partner, pair])], draw);
}

export function faceDownPile(context: Context, place: "draw" | "completed"): TemplateResult {
  const size = context.view.board[place];
  const parts = { place, label: speech.faceDownLabel(place, size), tabStop: false };
  return placeView(context, parts, stackView([], size, size > 0));
}

export function buildsView(context: Context, tabStop = true): TemplateResult {
  const build = (pile: Build, index: number) => {
    const place = `build ${PILES[index]}`;
    const parts = { place, label: speech.buildLabel(index, pile), card: pile.cards[0], tabStop };
    const slots = { letter: PILES.charAt(index), number: pile.height + 1 };
    return labelled(t("needs"), placeView(context, parts, stackView(pile.cards, null)), "build", slots);
  };
  return html`<div class="builds" data-area="builds">${context.view.board.builds.map(build)}</div>`;
}

function centreView(context: Context): TemplateResult {
  const aside = (place: "draw" | "completed") => labelled(t(place), faceDownPile(context, place), "aside");
  return html`<div class="centre" role="group" aria-label=${t("shared")}>${aside("draw")}${buildsView(context)}${aside("completed")}</div>`;
}

/** What stands in the place of the hand. */
function promptView(context: Context, me: Seat): unknown {
  const { curtain, canPass } = context.view.board;
  if (curtain) {
    return html`<div class="prompt curtain"><p>${t("pass-screen", { name: me.name })}</p>${button(context, "unveil", t("unveil"), "main")}</div>`;
  }
  return canPass && !isLocked(context)
    ? html`<div class="prompt">${button(context, "pass", t("pass"), "main")}</div>`
    : nothing;
}

export function boardView(context: Context): TemplateResult {
  const { board, attempt, ending, marks } = context.view;
  const me = board.seats[board.seat] as Seat;
  const others = board.seats.slice(1).map((_, offset) => (board.seat + 1 + offset) % board.seats.length);
  const point = (event: Event) => aim(context, pickAt(event.target)?.place ?? null);
  const stars = marks.slice(0, 24).map(({ solved }) => html`<span ?data-solved=${solved}>★</span>`);
  return html`<div class="board" ?data-solved=${attempt.verdict?.right}
    @click=${(event: Event) => choose(context, pickAt(event.target))} @pointerover=${point} @focusin=${point}>
    <div class="felt" ?inert=${Boolean(ending && stars.length)}>
      <div class="rivals">${others.map((index) => rivalView(context, index, board.seats[index] as Seat))}</div>
      ${centreView(context)}
      <div class="seat mine" role="group" aria-label=${t("my-seat", { name: me.name })}>
        ${nameView(context, board.seat, me)}${pilesView(context, me, context.page.narrow ? 3 : 4, true)}
        ${handView(context, me, true)}${promptView(context, me)}
      </div>
    </div>${ending && stars.length ? html`<div class="stars" aria-hidden="true">${stars}</div>` : nothing}</div>`;
}
