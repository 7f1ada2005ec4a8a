/** The browser's storage. It holds each item under a key of its own, which also names the person by number. */

import type { Item, Label, Storage } from "../protocol";
import { EARLIER_PREFIX } from "./format-1";
import type { Changes, Store } from "./shelf";

export const FIRST_PERSON = 1;
export const FORMAT = 2;
const KEY = /^skipbo-work-(\d+) (\d+)?/;
/** In characters. The browser does not say how much room is left, so that much is written as a trial. */
const SPARE_ROOM = 300_000;
const TRIAL_EVERY = 20_000;
/** A full storage must not take a game without its round, or a deletion without the version that replaces it. */
const WRITTEN_LAST = ["document", "deletion"];

const keysWith = (prefix: string) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

/** The numbers of all who have something stored. May throw. */
export function storedPeople(): number[] {
  const numbers = keysWith(`skipbo-work-${FORMAT} `).map((key) => Number(KEY.exec(key)?.[2]));
  return keysWith(EARLIER_PREFIX).length ? [FIRST_PERSON, ...numbers] : numbers;
}

export class BrowserStore implements Store {
  readonly #prefix: string;
  readonly #earlierPrefixes: string[];
  #sinceTrial = TRIAL_EVERY;
  #isCrowded = false;
  #hasNewer = false;

  constructor(person: number) {
    this.#prefix = `skipbo-work-${FORMAT} ${person} `;
    this.#earlierPrefixes = person === FIRST_PERSON ? [EARLIER_PREFIX] : [];
  }

  read(): Storage {
    this.#hasNewer = Object.keys(localStorage).some((key) => Number(KEY.exec(key)?.[1]) > FORMAT);
    this.#tryRoom();
    return {
      items: Object.fromEntries(parsed(this.#prefix).filter(([, item]) => isItem(item))) as Storage["items"],
      earlier: Object.fromEntries(this.#earlierPrefixes.flatMap(parsed)),
    };
  }

  /** The `upgraded` keys of format 1 make way for the changes, and come back if those do not fit. */
  write(changes: Changes, upgraded: string[]): void {
    const touched = upgraded.length ? Object.keys(changes).map((key) => this.#prefix + key) : [];
    const earlier = upgraded.map((key) => EARLIER_PREFIX + key);
    const before = [...earlier, ...touched].map((key) => [key, localStorage.getItem(key)] as const);
    try {
      for (const key of earlier) localStorage.removeItem(key);
      this.#store(changes);
    } catch (error) {
      for (const key of touched) localStorage.removeItem(key);
      for (const [key, text] of before) if (text !== null) localStorage.setItem(key, text);
      throw error;
    }
    this.#tryRoom();
  }

  #store(changes: Changes): void {
    const turn = (item: Item | null) => (item ? 2 + WRITTEN_LAST.indexOf(item.kind) : 0);
    for (const [key, item] of Object.entries(changes).sort(([, a], [, b]) => turn(a) - turn(b))) {
      const text = JSON.stringify(item);
      if (item) localStorage.setItem(this.#prefix + key, text);
      else localStorage.removeItem(this.#prefix + key);
      this.#sinceTrial += item ? text.length : TRIAL_EVERY;
    }
  }

  clear(staying: string[]): void {
    const spared = staying.map((key) => this.#prefix + key);
    const stored = [this.#prefix, ...this.#earlierPrefixes].flatMap(keysWith);
    // Other tabs look again when the name goes, so by then all the rest must have gone.
    const name = `${this.#prefix}person`;
    const inOrder = [...stored.filter((key) => key !== name), name];
    for (const key of inOrder.filter((each) => !spared.includes(each))) localStorage.removeItem(key);
    this.#sinceTrial = TRIAL_EVERY;
  }

  cause(error: unknown): Label {
    return (error as Error).name === "QuotaExceededError" ? "storage-full" : "storage-forbidden";
  }

  get warning(): Label | undefined {
    if (this.#isCrowded) return "storage-crowded";
    return this.#hasNewer ? "storage-newer" : undefined;
  }

  #tryRoom(): void {
    if (this.#sinceTrial < TRIAL_EVERY && !this.#isCrowded) return;
    this.#sinceTrial = 0;
    try {
      localStorage.setItem("skipbo-trial", " ".repeat(SPARE_ROOM));
      localStorage.removeItem("skipbo-trial");
      this.#isCrowded = false;
    } catch {
      this.#isCrowded = true;
    }
  }
}

/** What cannot be parsed is left where it is. */
function parsed(prefix: string): [string, unknown][] {
  return keysWith(prefix).flatMap((key) => {
    try {
      return [[key.slice(prefix.length), JSON.parse(localStorage.getItem(key) ?? "")]];
    } catch {
      return [];
    }
  });
}

function isItem(value: unknown): boolean {
  const item = value as Item | null;
  if (!Number.isInteger(item?.order)) return false;
  if (item?.kind === "deed") return Array.isArray(item.given ?? []);
  if (item?.kind === "place") return Array.isArray(item.tries);
  return item?.kind !== "lesson" || Array.isArray(item.tasks);
}
