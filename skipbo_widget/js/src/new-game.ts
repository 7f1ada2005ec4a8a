/** The new-game panel. Python checks the choices, and says what is wrong with them. */

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { App } from "./app";
import { submit } from "./dialogs";
import type { Details } from "./frame";

export interface NewGame {
  kind: "new-game";
  seats: { name: string; bot: string }[];
  rules: Details["options"];
  first: "cut" | number;
}

const NAMES = ["Ben", "Cara", "Dev", "Eli", "Fay", "Gus"];
const SWITCHES: [option: string, on: number | boolean, off: number | boolean, label: string][] = [
  ["teams", true, false, "Partners, sitting opposite (4 or 6 seats)"],
  ["partner_piles", false, true, "House rule: partners keep to their own piles"],
  ["building_piles", 3, 4, "House rule: only three building piles"],
  ["discard_wilds", false, true, "House rule: wilds cannot be discarded"],
  ["recycle_discards", true, false, "House rule: recycle discards when the cards run out"],
];

export function newGameDialog({ frame: { board }, details: { options, bots } }: App): NewGame {
  const seats = board.seats.map(({ name, bot }) => ({ name, bot: bot && bots.includes(bot) ? bot : "" }));
  return { kind: "new-game", seats, rules: { ...options }, first: "cut" };
}

export function newGameView(app: App, game: NewGame): TemplateResult {
  const { seats, rules } = game;
  const [{ bots }, { step }] = [app.details, app.frame];
  const edit = (change: (field: HTMLInputElement) => unknown) => (event: Event) => {
    change(event.target as HTMLInputElement);
    app.draw();
  };
  const resize = (count: number) => {
    for (const name of NAMES) if (!seats.some((seat) => seat.name === name)) seats.push({ name, bot: "greedy" });
    seats.length = count;
    if (game.first !== "cut" && game.first >= count) game.first = "cut";
  };
  const option = (value: string | number, text: string | number, chosen: string | number) =>
    html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`;
  const number = (name: string, label: string, placeholder: string) =>
    html`<label>${label} <input type="number" name=${name} min="1" ?required=${!placeholder} placeholder=${placeholder}
      value=${rules[name] ?? ""} @change=${edit((field) => Object.assign(rules, { [name]: field.value ? Number(field.value) : null }))}></label>`;
  const start = (event: Event) => {
    event.preventDefault();
    submit(app, game, { do: "new-game", seats, rules, first: game.first });
  };
  return html`<form @submit=${start}><div class="columns"><div>
    <label>Seats <select name="seats" data-first @change=${edit((field) => resize(Number(field.value)))}>${[
      2, 3, 4, 5, 6,
    ].map((count) => option(count, count, seats.length))}</select></label>
    ${seats.map(
      (seat, index) => html`<div class="row seat-row">
        <input aria-label="Name of seat ${index + 1}" required .value=${live(seat.name)}
          @input=${edit((field) => Object.assign(seat, { name: field.value }))}>
        <select aria-label="Who plays seat ${index + 1}" @change=${edit((field) => Object.assign(seat, { bot: field.value }))}>
          ${option("", "a person", seat.bot)}${bots.map((bot) => option(bot, `${bot} bot`, seat.bot))}</select></div>`,
    )}
    <label>Who starts <select name="first"
      @change=${edit((field) => Object.assign(game, { first: field.value === "cut" ? "cut" : Number(field.value) }))}>
      ${option("cut", "cut for dealer", game.first)}${seats.map((seat, index) => option(index, seat.name, game.first))}</select></label>
    </div><div>
    ${number("stock_size", "Cards in each stock", "usual")}<p class="caption">10 makes a short game.</p>
    ${number("match_points", "Points to win the match", "")}
    ${SWITCHES.map(
      ([name, on, off, label]) => html`<label><input type="checkbox" name=${name} ?checked=${rules[name] === on}
        @change=${edit((field) => Object.assign(rules, { [name]: field.checked ? on : off }))}> ${label}</label>`,
    )}</div></div>
    <div class="row"><button class="primary" data-action="confirm">Deal</button>${
      step ? html`<span class="caption">This replaces the game on the table. Save it first to keep it.</span>` : nothing
    }</div></form>`;
}
