/** A position as a demo's text: copying it from the table, and pasting one into Analyse. */

import { html, type TemplateResult } from "lit-html";
import { type AnyContext, type Dialog, find } from "../context";
import { t } from "../labels";
import { actionButton, opener } from "./buttons";

const boxBeside = (event: Event) =>
  find((event.target as HTMLElement).closest(".body") as HTMLElement, "textarea") as HTMLTextAreaElement;

export const pasteButton = (context: AnyContext) => opener(context, { kind: "paste-position" }, t("paste-position"));

export function copyView({ details, set }: AnyContext): TemplateResult {
  const copy = (event: Event) => {
    boxBeside(event).select();
    // The newer clipboard is not open to a sandboxed frame, or to a server without https.
    if (document.execCommand("copy")) set({ dialog: null, notice: t("copied") });
  };
  return html`<p>${t("copy-position-is")}</p>
    <textarea class="position" readonly rows="8" aria-label=${t("position-text")} .value=${details.position}></textarea>
    <div class="row"><button class="primary" data-first data-action="confirm" @click=${copy}>${t("copy")}</button></div>`;
}

/** What is typed is kept on the dialog, so that it is still there after a refusal. */
export function pasteView({ send }: AnyContext, dialog: Dialog & { kind: "paste-position" }): TemplateResult {
  const take = (event: Event) => {
    dialog.text = boxBeside(event).value;
    send({ do: "paste", text: dialog.text });
  };
  return html`<textarea class="position" data-first rows="8" spellcheck="false" autocapitalize="off" aria-label=${t("position-text")}
      placeholder=${"build: 2 | 6\nYou stock: 5 +9\nYou hand: 3 4 9"} .value=${dialog.text ?? ""}></textarea>
    <div class="row">${actionButton("confirm", t("analyse"), take, "main")}</div>`;
}
