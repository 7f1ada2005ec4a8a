/** One person's work in a page. What its store will not take waits in memory. */

import type { AskedLesson, Deed, Item, KeptPlace, Label, Person, Stamp, Storage, TaskKey } from "../protocol";
import { Carrier } from "./carrying";
import { earlierPlace, upgraded } from "./format-1";
import { asPlace, type Items, newKey, placeKey, stampAfter } from "./log";

/** Null takes an item out of the store. */
export type Changes = Record<string, Item | null>;

/** Reading, writing and clearing may throw. */
export interface Store {
  read(): Storage;
  write(changes: Changes, upgraded: string[]): void;
  clear?(staying: string[]): void;
  /** What to say when it has thrown. */
  cause(error: unknown): Label;
  /** What to say although it works. */
  warning?: Label;
}

export function changed(items: Items, changes: Changes): Record<string, Item> {
  return Object.fromEntries(Object.entries({ ...items, ...changes }).filter(([, item]) => item)) as Record<
    string,
    Item
  >;
}

export class Shelf {
  items: Items = {};
  #stored: Storage = { items: {}, earlier: {} };
  #cause: Label | undefined;
  #waiting: Changes = {};
  #upgraded: string[] = [];
  #carrier: Carrier | undefined;

  /** Work on earlier editions of the lessons `atHand` counts in them. */
  constructor(
    readonly store: Store,
    readonly atHand: AskedLesson[] = [],
  ) {
    this.read();
  }

  get carrier(): Carrier {
    if (this.#carrier?.items !== this.items) this.#carrier = new Carrier(this.items, this.atHand);
    return this.#carrier;
  }

  /** Why work is not being kept, or soon will not be. */
  get trouble(): Label | undefined {
    return this.#cause ?? this.store.warning;
  }

  get isCrowded(): boolean {
    return this.trouble === "storage-full" || this.trouble === "storage-crowded";
  }

  get person(): Person | undefined {
    return this.items.person?.kind === "person" ? this.items.person : undefined;
  }

  /** For Python, which upgrades what is earlier by itself. */
  get storage(): Storage {
    this.read();
    return { items: changed(this.#stored.items, this.#waiting), earlier: this.#stored.earlier };
  }

  read(): void {
    this.#try(() => {
      this.#stored = this.store.read();
    });
    this.items = changed({ ...upgraded(this.#stored.earlier), ...this.#stored.items }, this.#waiting);
    if (Object.keys(this.#waiting).length) this.put({});
  }

  put(changes: Changes, upgradedKeys: string[] = []): void {
    if (Object.keys(changes).length) this.items = changed(this.items, changes);
    Object.assign(this.#waiting, changes);
    this.#upgraded.push(...upgradedKeys);
    this.#try(() => {
      this.store.write(this.#waiting, this.#upgraded);
      this.#waiting = {};
      this.#upgraded = [];
      this.#cause = undefined;
    });
  }

  /** Forget all the work. Other tabs never see what is `staying` go. */
  clear(staying: Changes = {}): void {
    this.#try(() => this.store.clear?.(Object.keys(staying)));
    this.#stored = { items: {}, earlier: {} };
    this.items = {};
    this.#waiting = {};
    this.#upgraded = [];
    this.put(staying);
  }

  stamp(): Stamp {
    return stampAfter(this.items);
  }

  readonly deeds = (key: TaskKey): Deed[] => this.carrier.counted(key).map(({ now }) => now);

  /** Note the outcome that each try has by the present key, for the pages that cannot judge it. */
  judgeAgain(key: TaskKey, outcomeOf: (given: string[]) => string | undefined): void {
    for (const { logged, now } of this.carrier.counted(key)) {
      const outcome = now.did === "try" && now.given && now.outcome !== "refused" && outcomeOf(now.given);
      if (!outcome || outcome === (logged.outcome ?? "open")) continue;
      const name = Object.keys(this.items).find((name) => this.items[name] === logged);
      const wasSolved = logged.outcome === "solved" && logged.version === key.version && now.given === logged.given;
      if (name) this.put({ [name]: { ...logged, outcome, ...(wasSolved && { wasSolved }) } });
    }
  }

  /** Log a deed. With the first deed in a `lesson`, what that lesson asks is kept too. */
  add(key: TaskKey, did: Deed["did"], lesson: AskedLesson | null, given: string[] = [], outcome = ""): void {
    if (lesson && !this.items[`lesson ${lesson.edition}`])
      this.put({ [`lesson ${lesson.edition}`]: { kind: "lesson", ...this.stamp(), ...lesson } });
    const deed: Deed = { kind: "deed", ...this.stamp(), task: key.id, version: key.version, did };
    if (given.length) deed.given = given;
    if (outcome && outcome !== "open") deed.outcome = outcome;
    if (key.of?.length) deed.of = key.of;
    if (lesson) deed.lesson = lesson.edition;
    this.put({ [newKey()]: deed });
  }

  placeIn(lesson: TaskKey): KeptPlace | undefined {
    return asPlace(this.items[placeKey(lesson)]) ?? earlierPlace(this.items, lesson);
  }

  #try(use: () => void): void {
    try {
      use();
    } catch (error) {
      this.#cause = this.store.cause(error);
    }
  }
}
