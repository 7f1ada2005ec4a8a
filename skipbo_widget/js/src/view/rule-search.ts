/** Finds the rules that answer a question, as a family would type it. */

import MiniSearch from "minisearch";
import type { RuleCard, RulesTab } from "../protocol";

const MOST_SHOWN = 3;
/** Of the best card's score. One that has less is not shown. */
const LEAST_SHARE = 0.6;

const wordsOf = (text: string) =>
  text
    .normalize("NFD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase()
    .replace(/skip[ -]?b[o0]w?/g, "skipbo")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The first letters stand for a word, so that "discarding" finds "discards". */
const stemOf = (word: string) => word.replace(/(...)s$/, "$1").slice(0, 5);

/** Makes the function that gives a text's terms: its words that say something, each by the first of its synonyms. */
function termsFor({ fillers, synonyms }: RulesTab): (text: string) => string[] {
  const empty = new Set(fillers.flatMap(wordsOf));
  const meanings = new Map<string, string>();
  for (const words of synonyms) {
    const stems = words.flatMap(wordsOf).map(stemOf);
    for (const stem of stems) meanings.set(stem, stems[0] ?? stem);
  }
  return (text) =>
    wordsOf(text)
      .filter((word) => !empty.has(word))
      .map(stemOf)
      .map((stem) => meanings.get(stem) ?? stem);
}

function pairsInCommon(one: string, other: string): number {
  const pairsOf = (text: string) => wordsOf(text).map((word, at, words) => `${word} ${words[at + 1]}`);
  const pairs = new Set(pairsOf(other));
  return pairsOf(one).filter((pair) => pairs.has(pair)).length;
}

/** The best first. None, if the words that are in no rule outnumber those that point to one. */
export function found(tab: RulesTab, question: string): RuleCard[] {
  const cards = tab.parts.flatMap((part) => part.cards);
  const termsOf = termsFor(tab);
  // A word counts once in a field, however many ways to ask hold it.
  const tokenize = (text: string) => [...new Set(termsOf(text))];
  const index = new MiniSearch({ fields: ["title", "also", "text"], tokenize });
  index.addAll(cards.map((card, id) => ({ ...card, id })));
  const terms = tokenize(question);
  const results = index.search(question, {
    boost: { title: 2, also: 1.5 },
    // Two words that follow each other in the question and on a card are a strong sign.
    boostDocument: (id) => 1 + pairsInCommon(question, `${cards[id]?.title} ${cards[id]?.also}`) / 4,
    // The last word may still be being typed, and a long one may have a slip.
    prefix: (term, at, all) => at === all.length - 1 && term.length > 2,
    fuzzy: (term) => (term.length > 4 ? 1 : false),
  });
  const [best] = results;
  if (!best) return [];
  const cardsWith = (term: string) => results.filter(({ queryTerms }) => queryTerms.includes(term)).length;
  const unknown = terms.filter((term) => !cardsWith(term));
  const telling = best.queryTerms.filter((term) => cardsWith(term) < cards.length / 3);
  if (unknown.length > telling.length) return [];
  const good = results.filter(({ score }) => score >= LEAST_SHARE * best.score);
  return good.slice(0, MOST_SHOWN).map(({ id }) => cards[id] as RuleCard);
}
