/** All that a page knows of work format 1. work/format_1.py is the same for Python, and also turns games and rounds. */

import type { Deed, Item, KeptPlace, TaskKey } from "../protocol";
import { asPlace, type Items, localTime, shortened } from "./log";

/** Of its keys in a browser's storage. All of that work is the first person's. */
export const EARLIER_PREFIX = "skipbo-work-1 ";

type Entry = { kind: "entry"; did: Deed["did"] | "hand-in"; given: string[] } & Pick<
  Deed,
  "task" | "version" | "outcome" | "of"
>;
type Place = { kind: "place" } & Pick<KeptPlace, "screen" | "tries" | "ended">;
type Earlier = (Entry | Place) & { at: number };

/** The deeds, hand-ins and places among what was stored. The rest is for a live page's Python. */
export function upgraded(stored: Record<string, unknown>): Items {
  const items: Record<string, Item> = {};
  for (const [key, value] of Object.entries(stored)) {
    try {
      const item = upgradedItem(value as Earlier);
      if (item) items[key] = item;
    } catch {
      // what cannot be read is left where it is
    }
  }
  return items;
}

function upgradedItem(old: Earlier): Item | undefined {
  const stamp = { order: old.at, at: localTime(old.at) };
  if (old.kind === "place") {
    const [cards = ""] = old.screen.split(" ");
    return { kind: "place", ...stamp, screen: old.screen, cards, tries: old.tries.map(shortened), ended: old.ended };
  }
  if (old.kind !== "entry" || ["dropped", "round", "round reviewed"].includes(old.version)) return undefined;
  const { task, version, did, given, outcome, of } = old;
  if (did === "hand-in") return { kind: "hand-in", ...stamp, learner: given.join(" ") };
  const what = did === "foul" ? { given: given.slice(0, 1), rule: given[1] } : { given: given.map(shortened) };
  return { kind: "deed", ...stamp, task, version, did, ...what, outcome, of, lesson: "" };
}

/** A place that was kept under the lesson's first cards. */
export const earlierPlace = (items: Items, lesson: TaskKey) => asPlace(items[`place ${lesson.version}`]);

/** From here on, a platform's character counted the wrong tries at a task that had some left. */
const TRIED = 10;

/** What a learning platform kept, as scorm/state.ts writes it now. No wrong try had a mark, so none can be repeated. */
export function upgradedTokens(text: string): string {
  return text.replace(/([\w-]{5})([\da-z])/g, (token, code, character) => {
    const wrong = Number.parseInt(character, 36) - TRIED;
    const marks = Array.from({ length: Math.max(0, wrong) }, (_, number) => `~-${number.toString(36)}`);
    return wrong < 0 ? token : `${code}0${marks.join("")}`;
  });
}
