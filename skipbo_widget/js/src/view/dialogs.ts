/** Panels that open over the table. None is a form, because a sandboxed page may not submit one. */

import { html, nothing, type TemplateResult } from "lit-html";
import { type AnyContext, type Context, type Dialog, find } from "../context";
import { t } from "../labels";
import type { Reply } from "../protocol";
import { actionButton, when } from "./buttons";
import { coachPanel } from "./coach";
import { exportView } from "./editor";
import { keptView } from "./kept";
import { menuView, settingsView } from "./menu";
import { newGameView } from "./new-game";
import { nextLearnerButton, personView } from "./people";
import { copyView, pasteView } from "./positions";

const KEYS = [
  "hand",
  "stock",
  "build",
  "discard",
  "partner",
  "escape",
  "arrows",
  "step",
  "ends",
  "main",
  "undo",
  "autoplay",
  "read",
  "panels",
] as const;

function rulesView({ details }: Context, chosen?: string): TemplateResult {
  return html`<p tabindex="-1" ?data-first=${!chosen}>${t("origins")}</p>
    <ul class="rulebook">${details.rules.map(
      ({ id, title, origin, text }) =>
        html`<li tabindex="-1" data-rule=${id} ?data-first=${id === chosen}><b>${title}</b> <span class="origin">${t(`${origin}-rule`)}</span><br>${text}</li>`,
    )}</ul>`;
}

function helpView({ isRecorded }: Context): TemplateResult {
  return html`<p tabindex="-1" data-first>${isRecorded ? t("locked") : ""} ${t("how")}</p>
    <table class="keys">${KEYS.map((key) => html`<tr><th scope="row"><kbd>${t(`key-${key}`)}</kbd></th><td>${t(`key-${key}-does`)}</td></tr>`)}</table>`;
}

/** What is typed is kept on the dialog, so that it is still there after a question or a refusal. */
function saveView(
  { view, details, send, set }: Context,
  dialog: Dialog & { name?: string; other?: boolean },
): TemplateResult {
  const isGame = Boolean(details.saveOther) && !view.editor;
  const save = (event: Event) => {
    const body = (event.target as HTMLElement).closest(".body") as HTMLElement;
    const [name, other] = ["name", "other"].map((field) => find(body, `[name=${field}]`) as HTMLInputElement | null);
    Object.assign(dialog, { name: name?.value, other: other?.checked });
    send({ do: "save", name: name?.value ?? "", other: other?.checked ?? false });
  };
  return html`<label>${t("file-name")} <input name="name" data-first value=${dialog.name ?? (details.saveAs || t(isGame ? "my-game" : "my-lesson"))}></label>
    ${when(details.saveOther, () => html`<label><input type="checkbox" name="other" ?checked=${dialog.other ?? view.editor !== null}> ${details.saveOther}</label>`)}
    <div class="row">${actionButton("confirm", t("save"), save, "main")}
      ${actionButton("copy-position", t("copy-position"), () => set({ dialog: { kind: "copy-position" } }))}</div>`;
}

/** The text is offered too, because a sandboxed page may not download. */
function handInView(context: AnyContext, reply?: Reply): TemplateResult {
  const { learner, earned } = context.details;
  const make = (event: Event) => {
    const field = find((event.target as HTMLElement).closest(".body") as HTMLElement, "input") as HTMLInputElement;
    context.send({ do: "hand-in", name: field.value });
  };
  const next = nextLearnerButton(context, t("next-learner"));
  return reply
    ? html`<p>${reply.notice}</p><textarea data-first readonly aria-label=${t("your-work")} .value=${reply.file?.text}
      @focus=${(event: Event) => (event.target as HTMLInputElement).select()}></textarea>
      <div class="row">${actionButton("confirm", t("done"), () => context.set({ dialog: null }), "main")}${next}</div>`
    : html`<label>${t("your-name")} <input data-first maxlength="80" value=${learner}></label><p>${earned}</p>
      <div class="row">${actionButton("confirm", t("hand-in"), make, "main")}${when(learner, () => next)}</div>`;
}

function confirmView(
  { set, send }: AnyContext,
  { question, button: yes, command, before }: Dialog & { kind: "confirm" },
): TemplateResult {
  return html`<p>${question}</p><div class="row"><button data-first data-action="cancel" @click=${() => set({ dialog: before })}>${t("cancel")}</button>
    ${actionButton("confirm", yes, () => send(command))}</div>`;
}

function onlineVoiceView({ page, set, toggleVoice }: AnyContext): TemplateResult {
  const agree = () => {
    set({ dialog: null, allowsOnlineVoice: true });
    if (!page.reading) toggleVoice(); // With "Read everything aloud" it has begun by itself.
  };
  return html`<p>${t("online-voice")}</p><div class="row"><button data-first data-action="cancel" @click=${() => set({ dialog: null })}>${t("cancel")}</button>
    ${actionButton("confirm", t("read-aloud"), agree)}</div>`;
}

function contents(any: AnyContext, dialog: Dialog): [title: string, body: TemplateResult] {
  const context = any as Context; // those that need a table open on no map
  switch (dialog.kind) {
    case "menu":
      return [t("menu"), menuView(any)];
    case "settings":
      return [t("settings"), settingsView(context)];
    case "confirm":
      return [t("sure"), confirmView(any, dialog)];
    case "online-voice":
      return [t("sure"), onlineVoiceView(any)];
    case "kept":
      return [t("kept"), keptView(any)];
    case "hand-in":
      return [t("hand-in"), handInView(any, dialog.reply)];
    case "person":
      return [dialog.person?.name ?? t("someone-new"), personView(any, dialog)];
    case "rules":
      return [t("rules-here"), rulesView(context, dialog.rule)];
    case "help":
      return [t("how-title"), helpView(context)];
    case "coach":
      return [t("coach"), coachPanel(context)];
    case "export":
      return [t("export"), exportView(context)];
    case "save":
      return [t("save"), saveView(context, dialog)];
    case "copy-position":
      return [t("copy-position"), copyView(any)];
    case "paste-position":
      return [t("paste-position"), pasteView(any, dialog)];
    case "new-game":
      return [t("new-game"), newGameView(any, dialog.game)];
  }
}

export function dialogView(context: AnyContext): TemplateResult | typeof nothing {
  const { dialog } = context.page;
  if (!dialog) return nothing;
  const [title, body] = contents(context, dialog);
  const close = () => context.set({ dialog: null });
  const beside = (event: MouseEvent) =>
    event.target === event.currentTarget && ["menu", "settings"].includes(dialog.kind) && close();
  return html`<div class="backdrop" data-kind=${dialog.kind} @click=${beside}><div class="dialog" role="dialog" aria-label=${title}>
    <button class="square close" aria-label=${t("close")} @click=${close}>✕</button><p class="heading">${title}</p>
    ${when(dialog.error, () => html`<p class="error" role="alert">${dialog.error}</p>`)}<div class="body" tabindex="0">${body}</div></div></div>`;
}
