/** Everything that is written for screen readers. */

import type { Picked } from "../context";
import type { Build, Frame, Seat, TableView } from "../protocol";

const cardName = (card: string) => (card === "W" ? "wild" : card.replace("wild-", "wild as "));
const count = (cards: number) => `${cards} card${cards === 1 ? "" : "s"}`;
const list = (cards: string[]) => cards.map(cardName).join(", ");

export const handCardLabel = (seat: Seat, card: string) => `${seat.label}hand ${cardName(card)}`;
export const hiddenHandLabel = (seat: Seat) => `${seat.label}hand: ${count(seat.handSize)}, face down`;
export const faceDownLabel = (name: string, cards: number) => `${name} pile: ${count(cards)}`;

export function stockLabel(seat: Seat): string {
  const shows = seat.stockTop ? `${cardName(seat.stockTop)} on top, ${count(seat.stockSize)} left` : "empty";
  return `${seat.label}stock: ${shows}`;
}

export function discardLabel(place: string, [top, ...buried]: string[]): string {
  return `${place}: ${top ? `${cardName(top)} on top` : "empty"}${buried.length ? `, then ${list(buried)}` : ""}`;
}

export function buildLabel(place: string, { cards: [top], height }: Build): string {
  return `${place}: ${top ? `shows ${cardName(top)}` : "empty"}, needs ${height + 1}`;
}

export function pickedNews({ board }: TableView, picked: Picked | null, targets: string[]): string {
  if (!picked) return "";
  const mover = board.seats[board.turn ?? board.seat];
  const piles = targets.map((place) => place.replace(mover?.prefix ?? "", "").replace(/^build /, "pile "));
  const where = targets.length ? `It can go on ${piles.join(", ")}` : "No pile can take it";
  return `Picked ${cardName(picked.card)}. ${where}.`;
}

/** What has turned face up. The explanation never names it, because it is written before the move. */
export function news({ view: before }: Frame, { view, flights }: Frame): string {
  if (view.kind !== "table" || before.kind !== "table") return "";
  const { board } = view;
  const turnedUp = board.seats.filter((seat, index) => seat.stockSize !== before.board.seats[index]?.stockSize);
  const sentences = turnedUp.map(stockLabel);
  const me = board.seats[board.seat];
  const turnBegan = board.turn === board.seat && before.board.turn !== board.turn;
  if (me?.hand && (turnBegan || flights.some(({ target }) => target === "hand"))) {
    const needs = board.builds.map((build) => build.height + 1).join(", ");
    sentences.push(`Your hand: ${list(me.hand) || "empty"}`, `The building piles need ${needs}`);
  }
  return sentences.map((sentence) => `${sentence}.`).join(" ");
}
