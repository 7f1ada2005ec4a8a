/** The felt: seats, piles and the hand. */

import { html, nothing, svg, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { App } from "./app";
import { type Build, PILES, type Seat } from "./frame";
import { pickAt } from "./picker";
import * as speech from "./speech";

/** How many cards of a discard pile are fanned out. The whole pile shows on hover or focus. */
const FAN = { mine: 4, alone: 4, crowded: 3 };

export function cardView(card: string, buried = false): TemplateResult {
  return html`<svg class="card" viewBox="0 0 100 140" aria-hidden="true" data-buried=${buried ? card : nothing}>${svg`<use href="#card-${card}"/>`}</svg>`;
}

interface PlaceParts {
  place: string;
  label: string;
  /** The card that can be picked up here. */
  card?: string | null;
  key?: string;
  /** Places that one cannot play from are reached by the arrow keys, to keep the Tab order short. */
  tabStop?: boolean;
}

function placeView(app: App, parts: PlaceParts, content: unknown): TemplateResult {
  const { place, key = place, tabStop = true } = parts;
  const { picker, frame } = app;
  const card = app.host.isRecorded && !frame.can.move ? null : parts.card;
  const isTarget = picker.targets.includes(place);
  const { places, alternatives, tone } = frame.status;
  const advised = alternatives.includes(place) ? "advice" : nothing;
  const mark = frame.coach.hint?.card === place ? "advice" : places.includes(place) ? tone : advised;
  return html`<button class="card-place" data-place=${place} data-key=${key} data-card=${card ?? nothing}
    data-mark=${picker.picked ? nothing : mark} ?data-target=${isTarget} tabindex=${tabStop ? 0 : -1}
    aria-label="${parts.label}${isTarget ? ", can take the picked card" : ""}"
    aria-pressed=${picker.picked?.key === key}>${content}</button>`;
}

const countView = (cards: number | null) =>
  cards ? html`<span class="count" aria-hidden="true">${cards}</span>` : nothing;

function stackView(cards: string[], size: number | null, faceDownUnder = false): TemplateResult {
  const layers = [...cards, ...(faceDownUnder ? ["back"] : [])].reverse();
  return html`<span class="stack" ?data-thick=${(size ?? 0) > 2}>${layers.map((card) => cardView(card))}${countView(size)}</span>`;
}

const labelled = (label: unknown, place: TemplateResult, kind: string) =>
  html`<div class="spot ${kind}"><span class="label" aria-hidden="true">${label}</span>${place}</div>`;

function discardView(app: App, seat: Seat, index: number, fan: number, tabStop: boolean): TemplateResult {
  const cards = seat.discards[index] ?? [];
  const place = `${seat.prefix}discard ${PILES[index]}`;
  const shown = cards.slice(0, fan).reverse();
  // In a lesson, a learner may reach for a buried card and be told why not. In a game, that would be a mere slip.
  const reachable = (card: string, depth: number) => !app.frame.isGame && depth < shown.length - 1 && card !== cards[0];
  const deep = cards.length > fan;
  const content = html`<span class="fan">${shown.map((card, depth) => cardView(card, reachable(card, depth)))}${countView(deep ? cards.length : null)}</span>`;
  const parts = { place, label: speech.discardLabel(place, cards), card: cards[0], tabStop };
  const whole = deep
    ? html`<span class="whole-pile" aria-hidden="true">top${cards.map((card) => html`<b>${card === "W" ? "★" : card}</b>`)}</span>`
    : nothing;
  const label = seat.prefix ? PILES[index] : html`<span class="wordy">discard </span>${PILES[index]}`;
  return labelled(label, html`${placeView(app, parts, content)}${whole}`, "discard");
}

function pilesView(app: App, seat: Seat, fan: number, tabStop: boolean): TemplateResult {
  const parts = { place: `${seat.prefix}stock`, label: speech.stockLabel(seat), card: seat.stockTop, tabStop };
  const stack = stackView(seat.stockTop ? [seat.stockTop] : [], seat.stockSize, seat.stockSize > 1);
  return html`<div class="piles" style="--fan:${fan}">${labelled("stock", placeView(app, parts, stack), "stock")}${seat.discards.map(
    (_, index) => discardView(app, seat, index, fan, tabStop),
  )}</div>`;
}

function handView(app: App, seat: Seat, tabStop: boolean): TemplateResult {
  const area = `${seat.prefix}hand`;
  if (!seat.hand) {
    return html`<div class="hand face-down" data-area=${area} role="img" aria-label=${speech.hiddenHandLabel(seat)}>${Array.from(
      { length: seat.handSize },
      () => cardView("back"),
    )}${countView(seat.handSize)}</div>`;
  }
  return html`<div class="hand" data-area=${area}>${seat.hand.map((card, slot) => {
    const parts = { place: `${area} ${card}`, key: `${area}#${slot}`, label: speech.handCardLabel(seat, card), card };
    return placeView(app, { ...parts, tabStop }, cardView(card));
  })}</div>`;
}

function nameView(app: App, index: number, seat: Seat): TemplateResult {
  const { board, scores } = app.frame;
  const mine = index === board.seat && !seat.bot && (app.frame.isGame || seat.name === "You");
  const pill = board.winners.includes(index) ? "winner" : board.turn === index ? (mine ? "your turn" : "to move") : "";
  const notes = [index === board.partner && "partner", seat.bot && "bot", scores && `${scores[index]} pts`];
  return html`<div class="who"><bdi class="name" title=${seat.name}>${seat.name}</bdi>
    <span class="notes">${notes.filter(Boolean).join(" · ")}</span><span class="pill">${pill || nothing}</span></div>`;
}

function rivalView(app: App, index: number, seat: Seat): unknown {
  const { board, can, status, scores, isGame, coach } = app.frame;
  const playable = can.move && (board.turn === index || (index === board.partner && board.turn === board.seat));
  const fan = board.seats.length > 2 ? FAN.crowded : FAN.alone;
  const view =
    () => html`<div class="seat rival" role="group" aria-label=${seat.name} ?data-turn=${board.turn === index}
    ?data-partner=${index === board.partner}>
    ${nameView(app, index, seat)}${pilesView(app, seat, fan, playable)}${handView(app, seat, playable)}</div>`;
  // Most moves leave most seats as they were.
  const named = [...status.places, ...status.alternatives, app.picker.picked?.key, coach.hint?.card].filter((place) =>
    place?.startsWith(seat.prefix),
  );
  const looks = [
    seat,
    named,
    named.length && [status.tone, !app.picker.picked],
    board.turn === index,
    board.winners,
    board.partner,
  ];
  return guard([JSON.stringify([looks, playable, can.move && app.host.isRecorded, fan, scores, isGame])], view);
}

function centreView(app: App): TemplateResult {
  const { builds, draw, completed } = app.frame.board;
  const faceDown = (place: string, size: number) => {
    const parts = { place, label: speech.faceDownLabel(place, size), tabStop: false };
    return labelled(place, placeView(app, parts, stackView([], size, size > 0)), place);
  };
  const build = (pile: Build, index: number) => {
    const place = `build ${PILES[index]}`;
    const parts = { place, label: speech.buildLabel(place, pile), card: pile.cards[0] };
    const label = html`<b>${PILES[index]}</b> needs ${pile.height + 1}`;
    return labelled(label, placeView(app, parts, stackView(pile.cards, null)), "build");
  };
  return html`<div class="centre" role="group" aria-label="Shared piles">
    ${faceDown("draw", draw)}<div class="builds">${builds.map(build)}</div>${faceDown("completed", completed)}</div>`;
}

/** The one thing besides moving a card that the table may be waiting for. */
function promptView(app: App, me: Seat): TemplateResult | typeof nothing {
  const { board, can, botIsDue, isGame, summary } = app.frame;
  const button = (action: string, text: string, next = true) =>
    html`<button class="felt-button" data-action=${action} ?data-next=${next} @click=${() => app.send(action)}>${text}</button>`;
  if (board.curtain) {
    return html`<div class="curtain"><p>Pass the screen to <bdi>${me.name}</bdi>.</p>${button("unveil", "Show the hand")}</div>`;
  }
  if (can.pass) return button("pass", "Pass");
  if (botIsDue) return button("skip-bots", "Skip ahead", false);
  if (can.return) return button("return", isGame ? "Back to the game" : "Back to the lesson", false);
  return summary?.next && app.summaryClosed ? button("next-round", "Next round") : nothing;
}

function summaryView(app: App): TemplateResult | typeof nothing {
  const { summary, coach } = app.frame;
  if (!summary || app.summaryClosed) return nothing;
  const close = () => {
    app.summaryClosed = true;
    app.draw();
  };
  const table = html`<table><tr><th>Player</th><th>This round</th><th>Total</th></tr>${summary.rows.map(
    ([names, round, total]) =>
      html`<tr><th scope="row">${names}</th><td>${round ? `+${round}` : "–"}</td><td>${total}</td></tr>`,
  )}</table>`;
  const review = html`<button data-action="review" @click=${() => app.send("review")}>Review</button>`;
  const next = html`<button class="primary" data-action="next-round" data-next @click=${() => app.send("next-round")}>Next round</button>`;
  return html`<div class="summary panel" role="group" aria-label="Result">
    <button class="close" aria-label="Hide the result" @click=${close}>✕</button>
    <p class="heading">${summary.heading}</p><p>${summary.text}</p>${summary.rows.length ? table : nothing}
    <div class="row"><span>${summary.goal}</span>${coach.canReview ? review : nothing}${summary.next ? next : nothing}</div>
  </div>`;
}

export function boardView(app: App): TemplateResult {
  const { board } = app.frame;
  const { picker } = app;
  const me = board.seats[board.seat] as Seat;
  const others = board.seats.slice(1).map((_, offset) => (board.seat + 1 + offset) % board.seats.length);
  const aim = (event: Event) => picker.aimAt(pickAt(event.target)?.place ?? null);
  return html`<div class="board" data-seats=${board.seats.length}
    @click=${(event: Event) => picker.choose(pickAt(event.target))} @pointerover=${aim} @focusin=${aim}>
    <div class="felt">
      <div class="rivals">${others.map((index) => rivalView(app, index, board.seats[index] as Seat))}</div>
      ${centreView(app)}
      <div class="seat mine" role="group" aria-label="${me.name}, the seat in view">
        ${nameView(app, board.seat, me)}${pilesView(app, me, FAN.mine, true)}${handView(app, me, true)}
        <div class="prompt">${promptView(app, me)}</div>
      </div>
    </div>${summaryView(app)}</div>`;
}
