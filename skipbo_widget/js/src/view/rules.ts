/** The Rules tab: steps and questions with their pictures, a search, and two sheets to print. */

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { AnyContext } from "../context";
import { t } from "../labels";
import type { Heap, RuleCard, RulesTab } from "../protocol";
import { actionButton, button, when } from "./buttons";
import { cardView } from "./card";
import { found } from "./rule-search";

const heapView = ({ cards, label }: Heap) =>
  html`<span class="heap"><span>${cards.length ? cards.map((card) => cardView(card)) : html`<i></i>`}</span><small>${label}</small></span>`;

function ruleView(context: AnyContext, card: RuleCard): TemplateResult {
  const { name, title, text, origin, heaps, legal, caption } = card;
  const [first, ...others] = heaps.map(heapView);
  const tryIt = () =>
    button(context, { do: "try-rule", name }, html`${t("try-it")}<span class="unseen">: ${title}</span>`, "link");
  return html`<li data-question=${name || nothing}><b>${title}</b><div class="example" aria-hidden="true">${first}
      ${when(legal !== null, () => html`<b data-legal=${String(legal)}>${legal ? "→" : "✕"}</b>`)}${others}</div>
    <p>${text} <span class="origin">${t(`${origin}-rule`)}</span></p>
    ${when(name, () => html`<p class="caption">${caption} ${when(!context.isRecorded, tryIt)}</p>`)}</li>`;
}

/** In a frame of its own, so that no notebook is printed around it. */
function print(context: AnyContext, event: Event): void {
  const root = (event.target as Element).getRootNode() as ShadowRoot;
  context.set({ search: "" });
  root.querySelector("iframe")?.remove();
  const frame = root.appendChild(document.createElement("iframe"));
  frame.className = "unseen";
  const sheet = frame.contentDocument?.body.attachShadow({ mode: "open" });
  sheet?.append(...[...root.querySelectorAll("style, .art, .rules")].map((part) => part.cloneNode(true)));
  frame.contentWindow?.print();
}

export function rulesTabView(context: AnyContext, tab: RulesTab): TemplateResult {
  const { search } = context.page;
  const shown = search.trim() ? [{ heading: "", cards: found(tab, search) }] : tab.parts;
  const type = (event: Event) => context.set({ search: (event.target as HTMLInputElement).value });
  return html`<div class="lead"><input type="search" aria-label=${t("search")} placeholder=${t("search")} .value=${live(search)} @input=${type}>
      ${actionButton("print", t("print"), (event) => print(context, event))}</div>
    <div class="rules"><p aria-live="polite">${shown[0]?.cards.length ? "" : t("not-found")}</p>${shown.map(
      ({ heading, cards }) =>
        html`${when(heading, () => html`<p class="kicker">${heading}</p>`)}<ul>${cards.map((card) => ruleView(context, card))}</ul>`,
    )}<p class="caption">${t("origins")}</p></div>`;
}
