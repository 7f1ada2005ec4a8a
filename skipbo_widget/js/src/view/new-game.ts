/** The new-game panel. Python checks the choices, and says what is wrong with them. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { AnyContext, Context, Dialog } from "../context";
import { t } from "../labels";
import type { Label, NewGame, Options, Player } from "../protocol";
import { actionButton, when } from "./buttons";

const NAMES = ["Ben", "Cara", "Dev", "Eli", "Fay", "Gus"];
const SWITCHES: [option: keyof Options & Label, on: number | boolean, off: number | boolean][] = [
  ["teams", true, false],
  ["partner_piles", false, true],
  ["building_piles", 3, 4],
  ["discard_wilds", false, true],
  ["recycle_discards", true, false],
];

export function newGameDialog({ view: { board }, details: { options, bots } }: Context): Dialog {
  const players = board.seats.map(({ name, bot }) => ({
    name,
    bot: bots.find((known) => known.bot === bot)?.bot ?? "",
  }));
  return { kind: "new-game", game: { do: "new-game", players, rules: { ...(options as Options) }, first: "cut" } };
}

export function newGameView({ view, details, set, send }: AnyContext, game: NewGame): TemplateResult {
  const { players, rules } = game;
  const edit = (change: (field: HTMLInputElement) => unknown) => (event: Event) => {
    change(event.target as HTMLInputElement);
    set({});
  };
  const resize = (count: number) => {
    for (const name of NAMES)
      if (!players.some((player) => player.name === name)) players.push({ name, bot: "greedy" });
    players.length = count;
    if (game.first !== "cut" && game.first >= count) game.first = "cut";
  };
  const chooseBot = (player: Player, bot: string) => {
    const labelOf = (name: string) => details.bots.find((known) => known.bot === name)?.label;
    const bare = player.name.replace(/ \d+$/, "").toLowerCase();
    const isNamedAfterItsBot =
      player.bot && [player.bot, labelOf(player.bot)].some((name) => name?.toLowerCase() === bare);
    player.bot = bot;
    if (!isNamedAfterItsBot) return;
    const label = labelOf(bot);
    const names = label ? [label, ...[2, 3, 4, 5, 6].map((number) => `${label} ${number}`)] : NAMES;
    player.name = names.find((name) => players.every((other) => other.name !== name)) ?? player.name;
  };
  const option = (value: string | number, text: string | number, chosen: string | number) =>
    html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`;
  const number = (name: "stock_size" | "match_points", label: string, ifEmpty: number | null) => {
    const typed = ({ value }: HTMLInputElement) =>
      value ? Math.min(Math.max(0, Math.round(Number(value))), 1e9) : ifEmpty;
    return html`<label>${label} <input type="number" name=${name} min="1" placeholder=${ifEmpty ?? t("usual")} value=${rules[name] ?? ""}
      @input=${(event: Event) => Object.assign(rules, { [name]: typed(event.target as HTMLInputElement) })}></label>`;
  };
  return html`<div class="columns"><div>
    <label>${t("seats")} <select name="seats" data-first @change=${edit((field) => resize(Number(field.value)))}>${[
      2, 3, 4, 5, 6,
    ].map((count) => option(count, count, players.length))}</select></label>
    ${players.map(
      (player, index) => html`<div class="row seat-row">
        <input aria-label=${t("seat-name", { number: index + 1 })} .value=${live(player.name)} @input=${edit((field) => Object.assign(player, { name: field.value }))}>
        <select aria-label=${t("seat-player", { number: index + 1 })} @change=${edit((field) => chooseBot(player, field.value))}>
          ${option("", t("person"), player.bot)}${details.bots.map(({ bot, label }) => option(bot, t("bot", { name: label }), player.bot))}</select></div>`,
    )}
    <label>${t("who-starts")} <select name="first"
      @change=${edit((field) => Object.assign(game, { first: field.value === "cut" ? "cut" : Number(field.value) }))}>
      ${option("cut", t("cut"), game.first)}${players.map(({ name }, index) => option(index, name, game.first))}</select></label>
    </div><div>
    ${number("stock_size", t("stock-size"), null)}<p class="caption">${t("short-game")}</p>
    ${number("match_points", t("match-points"), 500)}
    ${SWITCHES.map(
      ([name, on, off]) => html`<label><input type="checkbox" name=${name} ?checked=${rules[name] === on}
        @change=${edit((field) => Object.assign(rules, { [name]: field.checked ? on : off }))}> ${t(name)}</label>`,
    )}</div></div>
    <div class="row foot">${actionButton("confirm", t("deal"), () => send(game), "main")}${when(view.kind === "table", () => html`${actionButton("same-cards", t("same-cards"), () => send("same-cards"))}<span class="caption">${t("game-stays")}</span>`)}</div>`;
}
