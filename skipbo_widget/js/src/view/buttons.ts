/** Buttons that several views share. The "main" one is what the N key presses. */

import { html, nothing, svg, type TemplateResult } from "lit-html";
import { type AnyContext, type Context, type Dialog, taskIsOpen } from "../context";
import { t } from "../labels";
import type { Action, Command, Press } from "../protocol";

type Look = "main" | "plain" | "quiet" | "link";

const ICONS = {
  first: "M3 3h2v10H3zM13 3v10L5.5 8z",
  back: "M12 3v10L4 8z",
  forward: "M4 3v10l8-5z",
  last: "M11 3h2v10h-2zM3 3v10l7.5-5z",
  "move-up": "M8 2l6 7H9.5v5h-3V9H2z",
  "move-down": "M8 14L2 7h4.5V2h3v5H14z",
  undo: "M6 1v3h3a5 5 0 0 1 0 10H5v-2h4a3 3 0 0 0 0-6H6v3L1 5z",
  redo: "M10 1v3H7a5 5 0 0 0 0 10h4v-2H7a3 3 0 0 1 0-6h3v3l5-4z",
  menu: "M1 6.5h3v3H1zM6.5 6.5h3v3h-3zM12 6.5h3v3h-3z",
  full: "M1 1h5v2H3v3H1zM10 1h5v5h-2V3h-3zM1 10h2v3h3v2H1zM13 10h2v5h-5v-2h3z",
  "read-aloud": "M1 5.5h3L8 2v12l-4-3.5H1zM10 5a3.3 3.3 0 0 1 0 6zM10 1a7.2 7.2 0 0 1 0 14v-1.7a5.6 5.6 0 0 0 0-10.6z",
  stop: "M3 3h10v10H3z",
  pencil: "M11.5 1.5l3 3L13 6l-3-3zM9 4l3 3-6.5 6.5L1.5 14.5l1-4z",
  map: "M2 2h5v5H2zM9 2h5v5H9zM2 9h5v5H2zM9 9h5v5H9z",
};

export const icon = (name: keyof typeof ICONS) =>
  html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true">${svg`<path d=${ICONS[name]}/>`}</svg>`;

export function actionButton(
  action: string,
  text: unknown,
  act: (event: MouseEvent) => void,
  look: Look = "plain",
): TemplateResult {
  return html`<button data-action=${action} class=${look === "main" ? "primary" : look} ?data-next=${look === "main"} @click=${act}>${text}</button>`;
}

export function button(
  { send }: AnyContext,
  command: Command | Press["do"],
  text: unknown,
  look?: Look,
): TemplateResult {
  return actionButton(typeof command === "string" ? command : command.do, text, () => send(command), look);
}

/** It is never `disabled`, which would drop the focus. */
export const usableButton = ({ send }: AnyContext, command: Press["do"], text: unknown, canUse: unknown) =>
  html`<button data-action=${command} aria-disabled=${!canUse} @click=${() => canUse && send(command)}>${text}</button>`;

export const actionButtons = (context: AnyContext, actions: Action[]) =>
  actions.map(({ command, label }) => button(context, command, label));

export function opener({ set }: AnyContext, dialog: Dialog, text: string): TemplateResult {
  return actionButton(dialog.kind, text, () => set({ dialog }));
}

/** It is never `disabled`, which would drop the focus. */
export function iconButton(name: keyof typeof ICONS, label: string, act: () => void, usable = true): TemplateResult {
  return html`<button class="square" data-action=${name} aria-label=${label} title=${label} ?data-spent=${!usable} @click=${act}>${icon(name)}</button>`;
}

/** Where people have names, all can see whose work this is. */
export function playingButton(context: AnyContext): unknown {
  const { frame, send } = context;
  const { people } = frame;
  if (!people?.areSeveral && !people?.isNamed) return nothing;
  const label = t("is-playing", { name: people.name });
  return html`<button class="playing" data-action="ask-who" dir="auto" aria-label=${label} title=${label} @click=${() => send("ask-who")}>${people.name}</button>`;
}

export function toolButtons({ page, set, toggleVoice }: AnyContext): TemplateResult[] {
  const voice = page.reading ? t("stop-reading") : t("read-aloud");
  return [
    html`<button class="square" data-action="read-aloud" aria-label=${voice} title=${voice} @click=${toggleVoice}>${icon(page.reading ? "stop" : "read-aloud")}</button>`,
    iconButton("full", page.full ? t("leave-full") : t("full"), () => set({ full: !page.full })),
    iconButton("menu", t("menu"), () => set({ dialog: { kind: "menu" } })),
  ];
}

/** To an entry of the course, or for "" to its map. In a site that is another page. */
export function goToEntry({ addressOf, send }: AnyContext, name: string): void {
  if (addressOf) location.assign(addressOf(name));
  else send(name ? { do: "open", name } : "map");
}

export const when = (condition: unknown, view: () => unknown) => (condition ? view() : nothing);

/** The label of help after which an unsolved task earns nothing. */
export const costly = ({ view }: Context, label: string) =>
  taskIsOpen(view) && view.genre !== "review" && !view.demo ? html`${label} <small>${t("no-points")}</small>` : label;

export const handInButton = (context: AnyContext) =>
  when(!context.isPackaged, () => opener(context, { kind: "hand-in" }, t("hand-in")));
