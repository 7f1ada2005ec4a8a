/** The teacher's editor, for the step on the screen. Python words its forms. What is typed is sent after a pause. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Context } from "../context";
import { choose, pickAt } from "../input/picker";
import { t } from "../labels";
import type { Editor, Field, Worksheet } from "../protocol";
import { placeView } from "./board";
import { actionButtons, button, opener, when } from "./buttons";
import { cardView } from "./card";

const input = (event: Event) => event.target as HTMLInputElement;

function fieldView({ page: { typing }, set, send }: Context, field: Field): TemplateResult {
  const { name, kind, label, options } = field;
  const value = typing?.do === "fill" && typing.name === name ? typing.text : field.value;
  const type = (event: Event) => set({ typing: { do: "fill", name, text: input(event).value } });
  const fill = (text: string) => send({ do: "fill", name, text });
  const control = {
    text: () => html`<input name=${name} dir="auto" .value=${live(value)} @input=${type}>`,
    area: () => html`<textarea name=${name} dir="auto" rows="1" .value=${live(value)} @input=${type}></textarea>`,
    check: () =>
      html`<input name=${name} type="checkbox" .checked=${live(Boolean(value))} @change=${() => fill(value ? "" : "yes")}>`,
    select: () =>
      html`<select name=${name} @change=${(event: Event) => fill(input(event).value)}>${options.map(
        (option) =>
          html`<option value=${option.value} .selected=${live(option.value === value)}>${option.label}</option>`,
      )}</select>`,
  };
  return html`<label data-field=${kind}>${label}${control[kind]()}</label>`;
}

const errorView = (text: string) => when(text, () => html`<p class="error" role="alert">${text}</p>`);

export function worksheetView(context: Context, sheet: Worksheet): TemplateResult {
  const supply = (place: string) => {
    const card = place.split(" ")[1];
    return placeView(context, { place, card, label: card ?? t("bin") }, card ? cardView(card) : t("bin"));
  };
  return html`<div class="editor"><p class="heading">${sheet.heading}</p><p class="caption">${sheet.help}</p>
    <div class="palette" @click=${(event: Event) => choose(context, pickAt(event.target))}>${sheet.palette.map(supply)}</div>
    ${sheet.rows.map((row) => html`<div class="fields">${row.map((field) => fieldView(context, field))}</div>`)}
    <div class="row">${actionButtons(context, sheet.actions)}</div>${errorView(sheet.error)}</div>`;
}

export function editorView(context: Context, editor: Editor): TemplateResult {
  const { view, page, set } = context;
  const [{ address }, { typing }] = [view.screen, page];
  const text = typing?.do === "note" && typing.address === address ? typing.text : editor.text;
  return html`<div class="editor">${editor.fields.map((field) => fieldView(context, field))}
    <textarea aria-label=${t("note")} placeholder=${t("note-help")}
      dir="auto" aria-invalid=${Boolean(editor.error)} .value=${live(text)}
      @input=${(event: Event) => set({ typing: { do: "note", address, text: input(event).value } })}></textarea>
    ${errorView(editor.error)}
    ${editor.unmended.map(({ address, text }) => html`<p class="error">${button(context, { do: "goto", address }, text, "quiet")}</p>`)}
    <div class="row">${actionButtons(context, editor.actions)}${when(!context.frame.unsaved, () => opener(context, { kind: "save" }, t("save")))}</div></div>`;
}
