/** A demo: the few places that matter, one line of words, and a caption. */

import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { type Context, PILES } from "../context";
import { aim, choose, pickAt } from "../input/picker";
import { t } from "../labels";
import type { DemoView, Seat } from "../protocol";
import baseStyles from "../styles/base.css";
import cardStyles from "../styles/cards.css";
import demoStyles from "../styles/demo.css";
import proseStyles from "../styles/prose.css";
import { buildsView, discardPile, faceDownPile, handView, stockPile } from "./board";
import { button, iconButton, when } from "./buttons";
import { feedbackView } from "./feedback";
import type { Drawing } from "./frame";
import { owned } from "./speech";
import { exerciseButton, proseView, taskView } from "./task";

const STYLES = baseStyles + cardStyles + proseStyles + demoStyles;
/** Words of ordinary lengths. As many letters of them as the longest text has keep its room free, unseen. */
const FILLER = "an index of the cards on one table ";

/** Real words break less tidily, and the page has a few sentences of its own. */
const SLACK = 1.12;
const LEAST_LETTERS = 50;

const groupView = (label: string, places: unknown) =>
  html`<div class="group"><span class="name" aria-hidden="true" title=${label}>${label}</span><div class="places">${places}</div></div>`;

function seatView(context: Context, index: number, fan: number): unknown[] {
  const { board } = context.view;
  const seat = board.seats[index] as Seat;
  const has = (place: string) => board.excerpt?.places.includes(seat.prefix + place);
  const isPlayable = board.canMove && (board.turn === index || (board.partner === index && board.turn === board.seat));
  const piles = [...PILES].flatMap((letter, pile) => (has(`discard ${letter}`) ? [pile] : []));
  const discard = (pile: number) =>
    html`<div class="discard" style="--fan:${fan};--depth:${Math.min(fan, seat.discards[pile]?.length || 1)}">${discardPile(context, seat, pile, fan, isPlayable)}<b aria-hidden="true">${PILES[pile]}</b></div>`;
  const hand = () =>
    board.canPass && board.turn === index
      ? html`<div class="hand" data-area="${seat.prefix}hand">${button(context, "pass", t("pass"), "main")}</div>`
      : handView(context, seat, isPlayable);
  return [
    when(has("stock"), () => groupView(owned(seat, t("stock")), stockPile(context, seat, isPlayable))),
    when(has("hand"), () => groupView(owned(seat, t("hand")), hand())),
    when(piles.length, () => groupView(owned(seat, t("discards")), piles.map(discard))),
  ].filter((group) => group !== nothing);
}

function boardView(context: Context, { fan }: DemoView): TemplateResult {
  const { board, attempt } = context.view;
  const inTurn = board.seats.map((_, offset) => (board.seat + offset) % board.seats.length);
  // Where the reader has no place on show, the next seat that has one comes to the front.
  const [near, ...others] = inTurn.filter((index) => seatView(context, index, fan).length);
  const aside = (place: "draw" | "completed") =>
    when(board.excerpt?.places.includes(place), () => groupView(t(place), faceDownPile(context, place)));
  const point = (event: Event) => aim(context, pickAt(event.target)?.place ?? null);
  return html`<div class="board" ?data-solved=${attempt.verdict?.right}
    @click=${(event: Event) => choose(context, pickAt(event.target))} @pointerover=${point} @focusin=${point}><div class="felt">
    <div class="far">${buildsView(context, board.canMove)}${aside("draw")}${aside("completed")}
      ${others.map((index) => html`<div class="rival">${seatView(context, index, fan)}</div>`)}</div>
    ${near === undefined ? nothing : html`<div class="mine">${seatView(context, near, fan)}</div>`}</div></div>`;
}

/** Each form keeps its buttons in their places, so that the words never move. */
function stepButtons(context: Context): unknown {
  const { view, send, isRecorded } = context;
  const { screen, can, attempt, board } = view;
  const back = iconButton("back", t("back"), () => send("back"), can.back);
  if (screen.count > 1) {
    const counter = html`<span class="counter">${t("of", { number: screen.index, count: screen.count - 1 })}</span>`;
    return [
      iconButton("first", t("first"), () => send("first"), can.back),
      back,
      attempt.moves && !screen.task ? button(context, "first", t("start-again")) : counter,
      iconButton("forward", t("forward"), () => send("forward"), can.forward),
      iconButton("last", t("last"), () => send("last"), can.forward),
    ];
  }
  if (screen.task || !(board.canMove || attempt.moves)) return nothing;
  return [
    when(attempt.moves && !isRecorded, () => back),
    when(attempt.moves, () => button(context, "first", t("start-again"))),
  ];
}

function wordsView(context: Context, { letters }: DemoView, trouble?: string): TemplateResult {
  const { view, page } = context;
  const { screen, status } = view;
  const { task } = screen;
  const steps = stepButtons(context);
  const isExercise = task?.kind === "exercise";
  const form = screen.count > 1 ? "steps" : isExercise ? "exercise" : steps === nothing ? "none" : "position";
  const isSilent = form === "none" && !task && !status.text && !status.reply && !trouble;
  const filler = "".padEnd(Math.max(LEAST_LETTERS, letters * SLACK), FILLER);
  const asked = () =>
    html`<div class="asked"><div class="story">${proseView(screen.html)}</div>${task && taskView(context, task)}</div>`;
  return html`${when(task, asked)}<div class="words-line" data-form=${form} ?data-exercise=${isExercise} ?data-live=${!context.isRecorded} ?hidden=${isSilent}>
    <div class="room" aria-hidden="true" data-filler=${filler}></div>${feedbackView(context, trouble ?? page.notice)}
    <div class="controls" role="group" aria-label=${t("controls")}>${when(isExercise, () => exerciseButton(context))}${steps}</div></div>`;
}

export const demoTable: Drawing = (any, trouble) => {
  const context = any as Context;
  const demo = context.view.demo as DemoView;
  const playOn = context.view.board.excerpt?.playOn;
  const link = () => html` <a href=${playOn} target="_blank" rel="noopener">${t("demo-play-on")}</a>`;
  const caption = () =>
    html`<p class="legend" lang=${context.speech.language} dir="auto">${unsafeHTML(demo.caption)}${when(playOn, link)}</p>`;
  return {
    styles: STYLES,
    label: t("demo"),
    content: html`${boardView(context, demo)}${wordsView(context, demo, trouble)}`,
    // The slot holds the picture that is printed, if the page has given one.
    after: html`<slot></slot>${when(demo.caption || playOn, caption)}`,
  };
};
