/** The browser's storage, with one item of work/items.py under each key. Where it is forbidden, memory serves. */

import { t } from "../labels";
import type { Entry, Item, Label, TaskKey } from "../protocol";
import { logOf } from "./log";

const PREFIX = "skipbo-work-1 ";
const FORGOTTEN = "skipbo-forgotten";
type Changes = Record<string, Item | null>;

/** Each method may throw. */
export interface Store {
  read(): Record<string, Item>;
  write(changes: Changes): void;
  /** What to say when it has thrown. */
  cause(error: unknown): Label;
}

const storedKeys = () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));

const browser: Store = {
  read: () =>
    Object.fromEntries(storedKeys().flatMap((key) => parsed(key.slice(PREFIX.length), localStorage.getItem(key)))),
  write(changes) {
    // What is new goes in first, so that a full storage still has what was kept before.
    for (const [key, item] of Object.entries(changes))
      if (item) localStorage.setItem(PREFIX + key, JSON.stringify(item));
    for (const [key, item] of Object.entries(changes)) if (!item) localStorage.removeItem(PREFIX + key);
  },
  cause: (error) => ((error as Error).name === "QuotaExceededError" ? "storage-full" : "storage-forbidden"),
};

export class Shelf {
  items: Record<string, Item> = {};
  #cause: Label | undefined;
  /** What the storage would not take. */
  #waiting: Changes = {};

  constructor(readonly store = browser) {
    this.read();
  }

  get trouble(): string {
    return this.#cause ? t(this.#cause) : "";
  }

  read(): void {
    this.#try(() => {
      this.items = this.store.read();
    });
    if (Object.keys(this.#waiting).length) this.put(this.#waiting);
  }

  put(changes: Changes): void {
    this.#hold(changes);
    Object.assign(this.#waiting, changes);
    this.#try(() => {
      this.store.write(this.#waiting);
      [this.#waiting, this.#cause] = [{}, undefined];
    });
  }

  clear(): void {
    this.#try(() => {
      for (const key of storedKeys()) localStorage.removeItem(key);
    });
    dispatchEvent(new Event(FORGOTTEN));
  }

  /** For Forget on any table of this page. Returns a function that stops the listening. */
  onForgotten(react: () => void): () => void {
    const forget = () => {
      [this.items, this.#waiting] = [{}, {}];
      react();
    };
    addEventListener(FORGOTTEN, forget);
    return () => removeEventListener(FORGOTTEN, forget);
  }

  entries(key: TaskKey): Entry[] {
    return logOf(this.items, key);
  }

  append({ id: task, version, of }: TaskKey, did: Entry["did"], given: string[] = [], outcome = ""): void {
    const at = Object.values(this.items).reduce((latest, item) => Math.max(latest, item.at + 1), Date.now());
    const key = `entry ${at} ${Math.random().toString(16).slice(2, 10)}`;
    this.put({ [key]: { kind: "entry", at, task, version, did, given, outcome, ...(of?.length ? { of } : {}) } });
  }

  #hold(changes: Changes): void {
    for (const [key, item] of Object.entries(changes)) {
      if (item) this.items[key] = item;
      else delete this.items[key];
    }
  }

  #try(use: () => void): void {
    try {
      use();
    } catch (error) {
      this.#cause = this.store.cause(error);
    }
  }
}

/** An item that cannot be read is left where it is. */
function parsed(key: string, text: string | null): [string, Item][] {
  try {
    const item = JSON.parse(text ?? "");
    const list = item.kind === "entry" ? item.given : item.kind === "place" ? item.tries : item.began;
    return (Array.isArray(list) || item.kind === "language") && Number.isInteger(item.at) ? [[key, item]] : [];
  } catch {
    return [];
  }
}
