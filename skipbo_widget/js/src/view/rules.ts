/** The Rules tab: steps and questions with their pictures, a search, and two sheets to print. */

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { AnyContext } from "../context";
import { t } from "../labels";
import type { Heap, RuleCard, RulesTab } from "../protocol";
import { actionButton, button, when } from "./buttons";
import { cardView } from "./card";

const wordsOf = (text: string) =>
  text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];
/** The first letters stand for a word, so that "discarding" finds "discards". */
const stemsOf = (text: string) => new Set(wordsOf(text).map((word) => word.slice(0, 5).replace(/(...)s$/, "$1")));

/** The best first. A rare word counts for more than one such as "card", and a word of the question for more still. */
function found(cards: RuleCard[], search: string, fillers: string): RuleCard[] {
  const texts = cards.map(({ title, text, also }) => [stemsOf(`${title} ${also}`), stemsOf(text)] as const);
  const [scores, empty] = [cards.map(() => 0), stemsOf(fillers)];
  for (const stem of [...stemsOf(search)].filter((stem) => !empty.has(stem))) {
    // Three letters may begin a word that is still being typed.
    const has = (stems: Set<string>) =>
      [...stems].some((other) => other === stem || (stem.length > 2 && other.startsWith(stem)));
    const hits = texts.map(([title, rest]): number => (has(title) ? 3 : has(rest) ? 1 : 0));
    const weight = Math.log((cards.length + 1) / (hits.filter(Boolean).length || 1));
    for (const [index, hit] of hits.entries()) scores[index] = (scores[index] ?? 0) + hit * weight;
  }
  const least = Math.max(...scores) / 2;
  return cards
    .map((card, index) => ({ card, score: scores[index] ?? 0 }))
    .filter(({ score }) => score > least)
    .sort((a, b) => b.score - a.score)
    .map(({ card }) => card);
}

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

export function rulesTabView(context: AnyContext, { parts, fillers }: RulesTab): TemplateResult {
  const { search } = context.page;
  const cards = parts.flatMap((part) => part.cards);
  const shown = wordsOf(search).length ? [{ heading: "", cards: found(cards, search, fillers) }] : parts;
  const type = (event: Event) => context.set({ search: (event.target as HTMLInputElement).value });
  return html`<div class="lead"><input type="search" aria-label=${t("search")} placeholder=${t("search")} .value=${live(search)} @input=${type}>
      ${actionButton("print", t("print"), (event) => print(context, event))}</div>
    <div class="rules"><p aria-live="polite">${shown[0]?.cards.length ? "" : t("not-found")}</p>${shown.map(
      ({ heading, cards }) =>
        html`${when(heading, () => html`<p class="kicker">${heading}</p>`)}<ul>${cards.map((card) => ruleView(context, card))}</ul>`,
    )}<p class="caption">${t("origins")}</p></div>`;
}
