/** What there is to read aloud: the words that are in sight, sentence by sentence, with the places they speak of. */

import { type AnyContext, atTable, find, findAll } from "../context";
import { t } from "../labels";
import { placesOf } from "../view/arrows";
import { cardsToPlay } from "../view/speech";

export interface Sentence {
  text: string;
  places: string[];
  /** Where it stands, if it is written on the screen. */
  block?: HTMLElement;
}

const BLOCKS = "p, li, h1, h2, h3, h4, h5, h6, pre, tr, label, button, .error";
const PANEL =
  ".story, .task, .coach, .summary, .status, .side > .help, .ending, .side > .error, .side > .choices, .curtain";
const UNSAID = "[aria-hidden=true], .rule, .unseen, .example, .origin, .history, select, annotation";

const isInSight = (element: Element) => element.getClientRects().length > 0 && !element.closest(UNSAID);

/** A node's words, and for each pointer in them where it begins. */
function wordsOf(node: Node, pointers: [at: number, places: string[]][] = [], at = 0): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
  if (node.matches(UNSAID)) return "";
  if (node instanceof HTMLImageElement) return ` ${node.alt} `;
  if (node.matches("mfrac, msup")) {
    const [first = "", second = ""] = [...node.children].map((part) => wordsOf(part));
    const kind = node.matches("msup") ? "power" : node.matches("[linethickness^='0']") ? "choose" : "fraction";
    return ` ${t(`said-${kind}`, { first, second })} `;
  }
  if (node.matches("[data-lights], [data-arrow]")) pointers.push([at, placesOf(node as HTMLElement)]);
  let text = "";
  for (const child of node.childNodes) {
    if (!(child instanceof Element && child.matches(BLOCKS))) text += wordsOf(child, pointers, at + text.length);
  }
  return node.matches("small, br, td, th") ? `${node.matches("small") ? ", " : " "}${text} ` : text;
}

/** Signs become words or pauses. A full stop after a number goes, since a German voice reads "die 3." as "third". */
const sayable = (text: string) =>
  text
    .replace(/^\s*★|[✓✕↺]/g, "")
    .replace(/★/g, t("said-star"))
    .replace(/\s*·/g, ",")
    .replace(/\s+/g, " ")
    .replace(/ ,/g, ",")
    .trim()
    .replace(/(\d)\.$/, "$1");

function sentencesOf(block: HTMLElement, usualPlaces: string[]): Sentence[] {
  const pointers: [number, string[]][] = [];
  const text = wordsOf(block, pointers).replace(/\n/g, " ");
  // Some voices give up on a long text, so each sentence is spoken by itself.
  return [...text.matchAll(/.+?(?:[.!?]\s+(?=[\p{Lu}¿¡])|$)/gu)].map(({ 0: words, index }) => {
    const pointed = pointers.filter(([at]) => at >= index && at < index + words.length).flatMap(([, places]) => places);
    return { text: sayable(words), places: pointed.length ? pointed : usualPlaces, block };
  });
}

export function scriptOf(root: ShadowRoot, context: AnyContext): Sentence[] {
  const view = atTable(context)?.view;
  const dialog = find(root, ".dialog");
  const parts = dialog ? [dialog] : findAll(root, `.notice, .chapters, ${PANEL}`);
  const sentences = parts.flatMap((part) => {
    const arrows = part.matches(".coach") ? view?.coach.hint?.arrows : view?.attempt.help?.arrows;
    const planned = arrows?.flatMap(({ source, target }) => [source, target]) ?? [];
    const isExplanation = part.matches("[data-tone=legal], [data-tone=illegal]");
    const places = isExplanation ? (view?.status.places ?? []) : part.matches(".story, .task") ? [] : planned;
    return findAll(part, BLOCKS)
      .filter((block) => isInSight(block) && !block.matches("[data-action=check]"))
      .flatMap((block) => sentencesOf(block, places));
  });
  const cards = view?.genre === "game" && view.board.canMove && !view.editor && !dialog ? cardsToPlay(view) : [];
  return [...sentences, ...cards].filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}
