/** Panels that open over the table. None is a form, because a sandboxed page may not submit one. */

import { html, nothing, type TemplateResult } from "lit-html";
import { type AnyContext, type Context, type Dialog, find } from "../context";
import { download } from "../hosts/download";
import type { Reply } from "../protocol";
import { actionButton, when } from "./buttons";
import { coachPanel } from "./coach";
import { menuView } from "./menu";
import { newGameView } from "./new-game";

const KEYS = [
  ["1 to 5", "Pick a hand card, counting from the left"],
  ["S", "Pick the stock card"],
  ["A to D", "Put the picked card on that building pile"],
  ["Shift + A to D", "Put the picked card on that discard pile, or pick the pile's top card"],
  ["T", "Pick your partner's piles, one after another"],
  ["Esc", "Put the card back, or close a panel"],
  ["Arrows, Enter", "Go from pile to pile, and pick or put"],
  ["[ and ]", "Go back, and go on"],
  ["Home, End", "Go to the start or the end"],
  ["N", "Press the blue button"],
  ["U, H", "Undo, and hint. With a card picked, H asks the coach about that card"],
  ["P", "Autoplay, or pause"],
  ["M, R, ?", "The menu, the rules, this sheet"],
];

function rulesView({ details }: Context, chosen?: string): TemplateResult {
  return html`<p tabindex="-1" ?data-first=${!chosen}><b>Printed</b> rules come from the game's instruction sheet.
      <b>Inferred</b> rules fill its gaps. <b>House</b> rules were chosen for this table.</p>
    <ul class="rulebook">${details.rules.map(
      ({ id, title, origin, text }) =>
        html`<li tabindex="-1" data-rule=${id} ?data-first=${id === chosen}><b>${title}</b> <span class="origin">${origin}</span><br>${text}</li>`,
    )}</ul>`;
}

function helpView({ isRecorded }: Context): TemplateResult {
  return html`<p tabindex="-1" data-first>${isRecorded ? "On this page, cards can be moved in tasks only. " : ""}Click a card and then a pile, or drag the card there.
      Point at a pile first to see whether the card may go there, and why. Point at a deep discard pile to read all of it.</p>
    <table class="keys">${KEYS.map(([keys, meaning]) => html`<tr><th scope="row"><kbd>${keys}</kbd></th><td>${meaning}</td></tr>`)}</table>`;
}

/** What is typed is kept on the dialog, so that it is still there after a question or a refusal. */
function saveView(
  { view, details, send }: Context,
  dialog: Dialog & { name?: string; other?: boolean },
): TemplateResult {
  const isGame = view.genre === "game" || view.away;
  const save = (event: Event) => {
    const body = (event.target as HTMLElement).closest(".body") as HTMLElement;
    const [name, other] = ["name", "other"].map((field) => find(body, `[name=${field}]`) as HTMLInputElement | null);
    Object.assign(dialog, { name: name?.value, other: other?.checked });
    send({ do: "save", name: name?.value ?? "", what: !other?.checked ? "game" : view.away ? "visit" : "lesson" });
  };
  const other = view.away
    ? `Save this ${view.genre === "review" ? "review" : "set of puzzles"}, and not my game`
    : "As a lesson: it opens at the first step, with no bots";
  return html`<label>File name <input name="name" data-first value=${dialog.name ?? (details.saveAs || (isGame ? "my-game.md" : "my-lesson.md"))}></label>
    ${when(isGame, () => html`<label><input type="checkbox" name="other" ?checked=${dialog.other ?? (view.editor !== null && !view.away)}> ${other}</label>`)}
    <div class="row">${actionButton("confirm", "Save", save, "main")}</div>`;
}

/** The text is offered too, because a sandboxed page may not download. */
function handInView({ send, set }: AnyContext, reply?: Reply): TemplateResult {
  const make = (event: Event) => {
    const { value: name } = find(
      (event.target as HTMLElement).closest(".body") as HTMLElement,
      "input",
    ) as HTMLInputElement;
    send({ do: "hand-in", name }, (made) => {
      if (!made.file) return;
      download(made.file);
      set({ notice: null, dialog: { kind: "hand-in", reply: made } });
    });
  };
  return reply
    ? html`<p>${reply.notice}</p><textarea data-first readonly aria-label="Your work" .value=${reply.file?.text}
      @focus=${(event: Event) => (event.target as HTMLInputElement).select()}></textarea>`
    : html`<label>Your name <input data-first maxlength="80"></label><div class="row">${actionButton("confirm", "Hand in", make, "main")}</div>`;
}

function confirmView(
  { set, send }: AnyContext,
  { question, button, command, before }: Dialog & { kind: "confirm" },
): TemplateResult {
  return html`<p>${question}</p><div class="row"><button data-first data-action="cancel" @click=${() => set({ dialog: before })}>Cancel</button>
    ${actionButton("confirm", button, () => send(command))}</div>`;
}

function contents(any: AnyContext, dialog: Dialog): [title: string, body: TemplateResult] {
  const context = any as Context; // only the first three open on a map
  switch (dialog.kind) {
    case "menu":
      return ["Menu", menuView(any)];
    case "confirm":
      return ["Are you sure?", confirmView(any, dialog)];
    case "hand-in":
      return ["Hand in", handInView(any, dialog.reply)];
    case "rules":
      return ["The rules at this table", rulesView(context, dialog.rule)];
    case "help":
      return ["How to play here", helpView(context)];
    case "coach":
      return ["Coach", coachPanel(context)];
    case "save":
      return ["Save", saveView(context, dialog)];
    case "new-game":
      return ["New game", newGameView(context, dialog.game)];
  }
}

export function dialogView(context: AnyContext): TemplateResult | typeof nothing {
  const { dialog } = context.page;
  if (!dialog) return nothing;
  const [title, body] = contents(context, dialog);
  const close = () => context.set({ dialog: null });
  const beside = (event: MouseEvent) => event.target === event.currentTarget && dialog.kind === "menu" && close();
  return html`<div class="backdrop" data-kind=${dialog.kind} @click=${beside}><div class="dialog" role="dialog" aria-label=${title}>
    <button class="square close" aria-label="Close" @click=${close}>✕</button><p class="heading">${title}</p>
    ${when(dialog.error, () => html`<p class="error" role="alert">${dialog.error}</p>`)}<div class="body" tabindex="0">${body}</div></div></div>`;
}
