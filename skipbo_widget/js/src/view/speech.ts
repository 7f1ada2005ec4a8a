/** The cards in words, for screen readers and for reading aloud. */

import { PILES, type Picked } from "../context";
import { filled, t } from "../labels";
import type { Build, Frame, Seat, TableView } from "../protocol";

const cardName = (card: string) =>
  card === "W" ? t("wild") : card.startsWith("wild-") ? t("wild-as", { number: card.slice(5) }) : card;
const count = (cards: number) => t(cards === 1 ? "one-card" : "cards", { count: cards });
const list = (cards: string[]) => cards.map(cardName).join(", ");
const pileName = (kind: "build" | "discard", index: number) => t(`${kind}-pile`, { letter: PILES[index] ?? "" });

export const owned = (seat: Seat, place: string) => filled(seat.label, { place });
export const handCardLabel = (seat: Seat, card: string) => owned(seat, t("hand-card", { card: cardName(card) }));
export const hiddenHandLabel = (seat: Seat) =>
  t("face-down", { place: owned(seat, t("hand")), cards: count(seat.handSize) });
export const faceDownLabel = (name: "draw" | "completed", cards: number) => t(`${name}-pile`, { cards: count(cards) });

export function stockLabel(seat: Seat): string {
  const place = owned(seat, t("stock"));
  return t(seat.stockTop ? "stock-shows" : "is-empty", {
    place,
    card: cardName(seat.stockTop ?? ""),
    cards: count(seat.stockSize),
  });
}

export function discardLabel(seat: Seat, index: number, [top = "", ...buried]: string[]): string {
  const place = owned(seat, pileName("discard", index));
  return t(buried.length ? "shows-more" : top ? "shows" : "is-empty", {
    place,
    card: cardName(top),
    cards: list(buried),
  });
}

export function buildLabel(index: number, { cards: [top = ""], height }: Build): string {
  return t(top ? "build-shows" : "build-empty", {
    letter: PILES[index] ?? "",
    card: cardName(top),
    number: height + 1,
  });
}

export function pickedNews(picked: Picked | null, targets: string[]): string {
  if (!picked) return "";
  const piles = targets.map((place) =>
    /^(build|.*discard) [A-D]$/.test(place)
      ? pileName(place.startsWith("build") ? "build" : "discard", PILES.indexOf(place.slice(-1)))
      : place,
  );
  return t(targets.length ? "picked" : "picked-stuck", { card: cardName(picked.card), piles: piles.join(", ") });
}

const handLabel = (hand: string[]) => t("your-hand", { cards: list(hand) || t("empty") });
const needsLabel = (builds: Build[]) => t("piles-need", { numbers: builds.map(({ height }) => height + 1).join(", ") });

export function cardsToPlay({ board }: TableView): { text: string; places: string[] }[] {
  const me = board.seats[board.seat] as Seat;
  return [
    { text: stockLabel(me), places: [`${me.prefix}stock`] },
    { text: me.hand ? handLabel(me.hand) : "", places: [`${me.prefix}hand`] },
    { text: needsLabel(board.builds), places: ["builds"] },
  ];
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
    sentences.push(handLabel(me.hand), needsLabel(board.builds));
  }
  return sentences.map((sentence) => `${sentence}.`).join(" ");
}
