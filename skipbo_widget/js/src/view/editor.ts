/** An author's forms. Python words them. What is typed is sent after a pause. */

import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { Context } from "../context";
import { choose, pickAt } from "../input/picker";
import { t } from "../labels";
import type { Editor, Field, Worksheet } from "../protocol";
import { placeView } from "./board";
import { actionButtons, button, iconButton, when } from "./buttons";
import { cardView } from "./card";
import { pasteButton } from "./positions";
import { proseView } from "./task";

const input = (event: Event) => event.target as HTMLInputElement;

function fieldView({ view, page, set, send }: Context, field: Field): TemplateResult {
  const [{ name, kind, label, options }, { typing }, item] = [field, page, view.editor?.selected ?? ""];
  const value = typing?.item === item && typing.name === name ? typing.text : field.value;
  const type = (event: Event) => set({ typing: { do: "fill", item, name, text: input(event).value }, pointing: null });
  const fill = (text: string) => send({ do: "fill", item, name, text });
  const select = (event: Event) => {
    if (!input(event).matches(":focus")) return; // leaving the box is told as a change too
    const { value, selectionStart, selectionEnd } = input(event);
    const [before, words] = [value.slice(0, selectionStart ?? 0), value.slice(selectionStart ?? 0, selectionEnd ?? 0)];
    if (words.trim() || page.pointing) set({ pointing: words.trim() ? { item, name, before, words } : null });
  };
  const control = {
    text: () => html`<input name=${name} dir="auto" autocomplete="off" .value=${live(value)} @input=${type}>`,
    area: () =>
      html`<textarea name=${name} dir="auto" rows="1" .value=${live(value)} @input=${type}
        @select=${select} @selectionchange=${select} @keyup=${select} @click=${select}></textarea>`,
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

/** How a field will look, where that is not just as it was typed. */
function previewView({ view }: Context, { name }: Field): unknown {
  const preview = view.editor?.previews[name];
  return preview && html`<div class="shown"><small>${t("learner-sees")}</small>${proseView(preview)}</div>`;
}

/** A row is known by its name, so that the box being typed in stays when a row appears above it. */
const rowsView = (context: Context, rows: Field[][]) =>
  repeat(
    rows,
    (row) => row[0]?.name,
    (row) => html`<div class="fields">${row.map((field) => fieldView(context, field))}</div>
      ${row.map((field) => previewView(context, field))}`,
  );

export function worksheetView(context: Context, sheet: Worksheet): TemplateResult {
  const supply = (place: string) => {
    const card = place.split(" ")[1];
    return placeView(context, { place, card, label: card ?? t("bin") }, card ? cardView(card) : t("bin"));
  };
  return html`<div class="editor"><p class="heading">${sheet.heading}</p><p class="caption">${sheet.help}</p>
    <div class="palette" @click=${(event: Event) => choose(context, pickAt(event.target))}>${sheet.palette.map(supply)}</div>
    ${when(sheet.error, () => html`<p class="error" role="alert">${sheet.error}</p>`)}
    ${rowsView(context, sheet.rows)}<div class="row">${actionButtons(context, sheet.actions)}${when(context.view.analysis, () => pasteButton(context))}</div></div>`;
}

export function editorView(context: Context, { form, tools, selected }: Editor): TemplateResult {
  const tool = ({ command, label }: Editor["tools"][number]) =>
    command.do === "move-up" || command.do === "move-down"
      ? iconButton(command.do, label, () => context.send(command))
      : button(context, command, label);
  return html`<div class="editor" data-item=${selected}>
    <div class="row"><p class="heading">${form.heading}</p>${repeat(tools, ({ command }) => command.do, tool)}</div>
    <p class="caption" aria-live="polite" ?data-pointing=${context.page.pointing}>${context.page.pointing ? t("now-point") : form.help}</p>
    ${keyed(selected, rowsView(context, form.rows))}
    <div class="row">${actionButtons(context, form.actions)}</div>
    <p class="problem" aria-live="polite">${form.error && `⚠ ${form.error}`}</p></div>`;
}

export function exportView(context: Context): TemplateResult {
  const choice = (name: "page" | "handout" | "package") =>
    button(context, { do: "export", name }, html`${t(`export-${name}`)}<small>${t(`export-${name}-is`)}</small>`);
  return html`<div class="exports" tabindex="-1" data-first>${choice("page")}${choice("handout")}${choice("package")}</div>`;
}
