/** The lesson as a list. A row is chosen by a click, and moved by dragging or by Alt and an arrow key. */

import { html, nothing, type TemplateResult } from "lit-html";
import { type Context, find, findAll } from "../context";
import { t } from "../labels";
import type { Command, Editor, OutlineRow } from "../protocol";
import { when } from "./buttons";

const SLOP_PX = 6;
const EDGE_PX = 24;
const rootOf = (event: Event) => (event.currentTarget as Node).getRootNode() as ShadowRoot;
const rowAt = (target: EventTarget | null) => (target as Element | null)?.closest<HTMLElement>("[data-row]");
const focusRow = (root: ShadowRoot) => () => find(root, "[data-row][aria-current]")?.focus();

function drag(context: Context, press: PointerEvent): void {
  const [row, list] = [rowAt(press.target), press.currentTarget as HTMLElement];
  // A finger scrolls the list, unless it is on the grip.
  const isHeld = press.pointerType !== "touch" || (press.target as Element).matches(".grip");
  if (!row || press.button !== 0 || !isHeld) return;
  const gesture = new AbortController();
  const mark = (last?: HTMLElement) => {
    for (const each of findAll(list, "[data-row]")) each.toggleAttribute("data-above-drop", each === last);
  };
  let after: string | undefined;
  const move = ({ clientX, clientY, pointerId }: PointerEvent) => {
    if (after === undefined && Math.abs(clientY - press.clientY) < SLOP_PX) return;
    list.setPointerCapture(pointerId);
    const box = list.getBoundingClientRect();
    list.scrollTop += clientY < box.top + EDGE_PX ? -12 : clientY > box.bottom - EDGE_PX ? 12 : 0;
    const isAbove = (each: HTMLElement) => each.getBoundingClientRect().top + each.offsetHeight / 2 < clientY;
    const last = clientX > box.right + EDGE_PX ? row : findAll(list, "[data-row]").findLast(isAbove);
    after = last?.dataset.row ?? "";
    row.toggleAttribute("data-dragged", true);
    mark(last);
  };
  const release = ({ type }: PointerEvent) => {
    gesture.abort();
    row.toggleAttribute("data-dragged", false);
    mark();
    if (after !== undefined && type === "pointerup")
      context.send({ do: "arrange", name: row.dataset.row ?? "", after }, focusRow(list.getRootNode() as ShadowRoot));
  };
  window.addEventListener("pointermove", move, { signal: gesture.signal });
  for (const end of ["pointerup", "pointercancel"] as const)
    window.addEventListener(end, release, { signal: gesture.signal });
}

function onKey({ send }: Context, { outline, selected }: Editor, event: KeyboardEvent): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const name = outline[outline.findIndex((row) => row.name === selected.replace("#-1", "")) + (step ?? 0)]?.name;
  let command: Command | undefined;
  if (["Delete", "Backspace"].includes(event.key) && !event.repeat) command = { do: "remove" };
  else if (step && event.altKey) command = { do: step < 0 ? "move-up" : "move-down" };
  else if (step && name) command = { do: "select", name };
  if (step || command) event.preventDefault();
  if (command) send(command, focusRow(rootOf(event)));
}

function rowView({ name, kind, label, depth, problem }: OutlineRow, selected: string): TemplateResult {
  const isCurrent = name === selected.replace("#-1", "");
  const word = kind === "scene" || kind === "move" ? nothing : html`<i>${t(`kind-${kind as "text"}`)}</i> `;
  return html`<li><button data-row=${name} data-kind=${kind} style="--depth:${depth}" tabindex=${isCurrent ? 0 : -1}
    aria-current=${isCurrent ? "true" : nothing} title=${problem || label}><span class="grip" aria-hidden="true">${kind === "move" ? "" : "⠿"}</span>
    <span dir="auto">${word}${label}</span>${when(problem, () => html`<small>⚠ ${problem}</small>`)}</button></li>`;
}

export function outlineView(context: Context, editor: Editor): TemplateResult {
  const select = (event: Event) => {
    const name = rowAt(event.target)?.dataset.row;
    if (name) context.send({ do: "select", name });
  };
  const add = ({ command, label }: Editor["adds"][number]) =>
    html`<button data-action=${command.do} @click=${(event: Event) => {
      const root = rootOf(event);
      context.send(command, () => command.do !== "add-move" && find(root, ".editor :is(textarea, select)")?.focus());
    }}>${label}</button>`;
  return html`<div class="outline" ?inert=${editor.worksheet}>
    <ol aria-label=${t("outline")} @click=${select} @pointerdown=${(event: PointerEvent) => drag(context, event)}
      @keydown=${(event: KeyboardEvent) => onKey(context, editor, event)}>${editor.outline.map((row) => rowView(row, editor.selected))}</ol>
    <div class="adds">${editor.adds.map(add)}</div></div>`;
}
