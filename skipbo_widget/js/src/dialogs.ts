/** Panels that open over the table. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { App } from "./app";
import { coachPanel } from "./coach";
import { KEYS } from "./keys";
import type { Command } from "./link";
import { type NewGame, newGameView } from "./new-game";

export type Dialog = (
  | { kind: "rules"; rule?: string }
  | { kind: "help" }
  | { kind: "coach" }
  | { kind: "save"; exists?: boolean }
  | { kind: "remove"; steps: number }
  | NewGame
) & { error?: string };

/** Sends a dialog's command. The dialog closes if that works, and shows Python's reason if not. */
export function submit(app: App, dialog: Dialog, command: Command): void {
  app.send(command, ({ reply, notice }) => {
    if (app.dialog !== dialog) return;
    if (!reply.failed) return app.closeDialog();
    Object.assign(dialog, { error: notice, exists: reply.exists });
    app.draw();
  });
}

function rulesView(app: App, chosen?: string): TemplateResult {
  return html`<p tabindex="-1" ?data-first=${!chosen}><b>Printed</b> rules come from the game's instruction sheet.
      <b>Inferred</b> rules fill its gaps. <b>House</b> rules were chosen for this table.</p>
    <ul class="rulebook">${app.details.rules.map(
      ([id, title, origin, text]) =>
        html`<li tabindex="-1" data-rule=${id} ?data-first=${id === chosen}><b>${title}</b> <span class="origin">${origin}</span><br>${text}</li>`,
    )}</ul>`;
}

function helpView(app: App): TemplateResult {
  return html`<p tabindex="-1" data-first>${app.host.isRecorded ? "On this page, cards can be moved in exercises only. " : ""}Click a card and then a pile, or drag the card there. Point at a pile first to
      see whether the card may go there, and why. Point at a deep discard pile to read all of it.</p>
    <table class="keys">${KEYS.map(([keys, meaning]) => html`<tr><th scope="row"><kbd>${keys}</kbd></th><td>${meaning}</td></tr>`)}</table>`;
}

function saveView(app: App, dialog: Dialog & { kind: "save" }): TemplateResult {
  const { isGame, editor } = app.frame;
  const save = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const replace = event.submitter?.dataset.action === "replace";
    submit(app, dialog, { do: "save", name: form.get("name"), asLesson: form.has("lesson"), replace });
  };
  const renamed = () => app.open({ kind: "save" });
  const asLesson = html`<label><input type="checkbox" name="lesson" ?checked=${editor !== null}>
    As a lesson: it opens at the first step, with no bots</label>`;
  return html`<form @submit=${save}>
    <label>File name <input name="name" data-first required value=${isGame ? "my-game.md" : "my-lesson.md"}
      @input=${dialog.exists ? renamed : nothing}></label>${isGame ? asLesson : nothing}
    <div class="row"><button class="primary" data-action="confirm">Save</button>${
      dialog.exists ? html`<button data-action="replace">Replace that file</button>` : nothing
    }</div></form>`;
}

function removeView(app: App, dialog: Dialog & { kind: "remove" }): TemplateResult {
  const more = dialog.steps > 1 ? `, and the ${dialog.steps - 1} that follow it` : "";
  return html`<p>This deletes the move${more}, with any notes.</p><div class="row">
    <button data-first @click=${() => app.closeDialog()}>Keep it</button>
    <button data-action="confirm" @click=${() => submit(app, dialog, { do: "remove" })}>Delete</button></div>`;
}

function contents(app: App, dialog: Dialog): [title: string, body: TemplateResult] {
  switch (dialog.kind) {
    case "rules":
      return ["The rules at this table", rulesView(app, dialog.rule)];
    case "help":
      return ["How to play here", helpView(app)];
    case "coach":
      return ["Coach", coachPanel(app, dialog)];
    case "save":
      return ["Save", saveView(app, dialog)];
    case "remove":
      return ["Delete this move?", removeView(app, dialog)];
    case "new-game":
      return ["New game", newGameView(app, dialog)];
  }
}

export function dialogView(app: App): TemplateResult | typeof nothing {
  const { dialog } = app;
  if (!dialog) return nothing;
  const [title, body] = contents(app, dialog);
  return html`<div class="backdrop"><div class="dialog panel" role="dialog" aria-label=${title}>
    <button class="close" aria-label="Close" @click=${() => app.closeDialog()}>✕</button>
    <p class="heading">${title}</p><div class="body" tabindex="0">${body}</div>
    ${dialog.error ? html`<p class="error" role="alert">${dialog.error}</p>` : nothing}</div></div>`;
}
