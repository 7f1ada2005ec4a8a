/** Who is playing: the question, the button that leads to it, and the dialog for a name. */

import { html, type TemplateResult } from "lit-html";
import { type AnyContext, type Dialog, find } from "../context";
import { t } from "../labels";
import type { PersonRow } from "../protocol";
import { actionButton, button, icon, when } from "./buttons";

type PersonDialog = Dialog & { kind: "person" };

function tileView({ send, set }: AnyContext, person: PersonRow): TemplateResult {
  const { number, name, progress } = person;
  const change = t("change-person", { name });
  return html`<li><button class="tile" data-action="choose-person" @click=${() => send({ do: "choose-person", number })}>
      <b dir="auto">${name}</b><small>${progress}</small></button>
    <button class="square" data-action="change-person" aria-label=${change} title=${change}
      @click=${() => set({ dialog: { kind: "person", person } })}>${icon("pencil")}</button></li>`;
}

export function chooserView(context: AnyContext, choices: PersonRow[]): TemplateResult {
  const add = () => context.set({ dialog: { kind: "person" } });
  return html`<div class="people"><p class="heading" role="status">${t("who")}</p>
    <ul>${choices.map((person) => tileView(context, person))}
      <li><button class="tile" data-action="add-person" @click=${add}><b aria-hidden="true">+</b><small>${t("someone-new")}</small></button></li></ul></div>`;
}

/** Where there is only one person so far, the next is surely a new one. */
export function nextLearnerButton({ frame, send, set }: AnyContext, label: unknown): unknown {
  const { people } = frame;
  const next = () => (people?.areSeveral || people?.isNamed ? send("ask-who") : set({ dialog: { kind: "person" } }));
  return when(people, () => actionButton("next-learner", label, next));
}

/** What is typed is kept on the dialog, so that it is still there after a question or a refusal. */
export function personView(context: AnyContext, dialog: PersonDialog): TemplateResult {
  const { person } = dialog;
  const { people } = context.frame;
  const confirm = (event: Event) => {
    const body = (event.target as HTMLElement).closest(".body") as HTMLElement;
    const typed = (field: string) => (find(body, `[name=${field}]`) as HTMLInputElement | null)?.value ?? "";
    const [name, earlier] = [typed("person"), typed("earlier")];
    Object.assign(dialog, { name, earlier });
    context.send(person ? { do: "rename-person", number: person.number, name } : { do: "add-person", name, earlier });
  };
  const earlierView = () =>
    html`<label>${t("earlier-name")} <input name="earlier" maxlength="80" dir="auto" placeholder=${people?.name ?? ""}
      value=${dialog.earlier ?? ""}></label><p class="caption">${t("work-stays")}</p>`;
  return html`<label>${t("persons-name")} <input name="person" data-first maxlength="80" dir="auto" value=${dialog.name ?? person?.name ?? ""}></label>
    ${when(!person && !people?.isNamed, earlierView)}
    <div class="row">${actionButton("confirm", t("ok"), confirm, "main")}
      ${person && button(context, { do: "remove-person", number: person.number }, t("remove"), "quiet")}</div>`;
}
