/** Everything that is written for screen readers. */

import type { Build, Frame, Seat } from "./frame";
import type { Pick } from "./picker";

const cardName = (card: string) => (card === "W" ? "wild" : card.replace("wild-", "wild as "));
const count = (cards: number) => `${cards} card${cards === 1 ? "" : "s"}`;
const list = (cards: string[]) => cards.map(cardName).join(", ");

export const handCardLabel = (seat: Seat, card: string) => `${seat.prefix}hand ${cardName(card)}`;
export const hiddenHandLabel = (seat: Seat) => `${seat.prefix}hand: ${count(seat.handSize)}, face down`;
export const faceDownLabel = (name: string, cards: number) => `${name} pile: ${count(cards)}`;

export function stockLabel(seat: Seat): string {
  const shows = seat.stockTop ? `${cardName(seat.stockTop)} on top, ${count(seat.stockSize)} left` : "empty";
  return `${seat.prefix}stock: ${shows}`;
}

export function discardLabel(place: string, [top, ...buried]: string[]): string {
  return `${place}: ${top ? `${cardName(top)} on top` : "empty"}${buried.length ? `, then ${list(buried)}` : ""}`;
}

export function buildLabel(place: string, { cards: [top], height }: Build): string {
  return `${place}: ${top ? `shows ${cardName(top)}` : "empty"}, needs ${height + 1}`;
}

export function pickedNews(pick: Pick | null, targets: string[]): string {
  if (!pick) return "";
  const where = targets.length ? `It can go on ${targets.join(", ")}` : "No pile can take it";
  return `Picked ${cardName(pick.card)}. ${where}.`;
}

/** What has turned face up. The explanation never names it, because it is written before the move. */
export function news(before: Frame, { board, events }: Frame): string {
  const turnedUp = board.seats.filter((seat, index) => seat.stockSize !== before.board.seats[index]?.stockSize);
  const sentences = turnedUp.map(stockLabel);
  const me = board.seats[board.seat];
  const turnBegan = board.turn === board.seat && before.board.turn !== board.turn;
  if (me?.hand && (turnBegan || events.some((flight) => flight.to === "hand"))) {
    const needs = board.builds.map((build) => build.height + 1).join(", ");
    sentences.push(`Your hand: ${list(me.hand) || "empty"}`, `The building piles need ${needs}`);
  }
  return sentences.map((sentence) => `${sentence}.`).join(" ");
}
