/** Work that is kept: the mark for unsaved changes, an offer, and the list of games and drafts. */

import { html, type TemplateResult } from "lit-html";
import type { AnyContext } from "../context";
import { t } from "../labels";
import type { Kept, Offer, Unsaved } from "../protocol";
import { actionButton, button, opener, when } from "./buttons";

function timeView({ speech }: AnyContext, at: number): TemplateResult {
  const date = new Date(at);
  // The browser's own region knows best in which order a date is written.
  const locale = navigator.languages.find((code) => code.startsWith(speech.language)) ?? speech.language;
  return html`<time datetime=${date.toISOString()}>${date.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" })}</time>`;
}

export function unsavedView(context: AnyContext, { text, file }: Unsaved): TemplateResult {
  const save = file
    ? button(context, { do: "save", name: file, other: false }, t("save"))
    : opener(context, { kind: "save" }, t("save"));
  return html`<div class="unsaved" data-unsaved><p dir="auto">${text}</p>${save}${button(context, "discard", t("discard-changes"), "quiet")}</div>`;
}

export function offerView(context: AnyContext, { key, text, label, at }: Offer): TemplateResult {
  return html`<p>${text} <small>${timeView(context, at)}</small></p>${button(context, { do: "resume", name: key }, label)}`;
}

export const makeRoomButton = (context: AnyContext) =>
  when(context.frame.isCrowded, () => button(context, "make-room", t("make-room")));

function rowView(context: AnyContext, { key, title, about, at, canDelete, canReview }: Kept): TemplateResult {
  const described = (action: "resume" | "review-kept" | "delete", label: string, look?: "quiet") =>
    actionButton(
      action,
      html`${label}<span class="unseen">: ${title}</span>`,
      () => context.send({ do: action, name: key }),
      look,
    );
  return html`<li><p dir="auto"><b>${title}</b><small>${timeView(context, at)}${about && ` · ${about}`}</small></p>
    ${described("resume", t("open"))}${when(canReview, () => described("review-kept", t("review")))}${when(canDelete, () => described("delete", t("delete"), "quiet"))}</li>`;
}

export const keptRows = (context: AnyContext, rows: Kept[]) =>
  html`<ul class="kept">${rows.map((row) => rowView(context, row))}</ul>`;

export function keptView(context: AnyContext): TemplateResult {
  const { kept } = context.frame;
  return html`<div tabindex="-1" data-first>${when(kept?.length === 0, () => html`<p>${t("none-kept")}</p>`)}
    ${keptRows(context, kept ?? [])}</div>`;
}
