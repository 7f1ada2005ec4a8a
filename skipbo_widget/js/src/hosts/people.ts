/** The people who share a browser's storage. table/keeping/people.py has the same for a notebook's folder. */

import { filled } from "../labels";
import type { Command, PeopleView, PersonRow, Reply, Sharing } from "../protocol";
import { learnerIn, neverHandedIn, tidyName } from "./hand-in";
import { isDone, newKey } from "./log";
import { Shelf } from "./shelf";
import { BrowserStore, FIRST_PERSON, storedPeople } from "./storage";

/** A tab stays with the person who was chosen in it, whatever is chosen in another. */
const PLAYING = "skipbo-playing";
/** For the other tables of this page, each of which has its own copy of this module. */
const NEWS = "skipbo-people";

interface News {
  from: unknown;
  playing: number;
  cleared?: number;
}

type Answer = Partial<Reply>;
const refusal = (notice: string): Answer => ({ failed: true, notice });
const folded = (name: string) => name.normalize("NFKC").toLowerCase();

/** A sandboxed page may not even look at its storage. */
function orElse<Value>(use: () => Value, otherwise: Value): Value {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export class People {
  readonly #sharing: Sharing;
  readonly #isHome: boolean;
  readonly #shelves = new Map<number, Shelf>();
  #number: number;
  #numbers: number[] = [];
  #personId: string | undefined;
  #isAsking: boolean;
  #onTurn = () => {};

  /** A home asks who is playing each time that it is opened, and another page only in a new tab. */
  constructor(sharing: Sharing, isHome: boolean) {
    this.#sharing = sharing;
    this.#isHome = isHome;
    const stored = orElse(storedPeople, []);
    const chosen = Number(orElse(() => sessionStorage.getItem(PLAYING), null));
    const isChosen = stored.includes(chosen);
    this.#number = isChosen ? chosen : stored.reduce((a, b) => Math.min(a, b), stored[0] ?? FIRST_PERSON);
    this.#personId = this.shelf.person?.id;
    this.#count();
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    this.#isAsking = this.#numbers.length > 1 && (!isChosen || (isHome && navigation?.type === "reload"));
  }

  /** That of the person who is playing. */
  get shelf(): Shelf {
    return this.#shelfOf(this.#number);
  }

  view(): PeopleView {
    const { person } = this.shelf;
    return {
      name: this.#nameOf(this.#number),
      isNamed: Boolean(person),
      areSeveral: this.#numbers.length > 1,
      settings: (this.#number !== FIRST_PERSON && person?.id) || "",
      choices: this.#isAsking ? this.#numbers.map((number) => this.#row(number)) : [],
    };
  }

  /** `onTurn` is called when the table is to begin again from the shelf. Returns a function that stops that. */
  listen(onTurn: () => void, onNews: () => void): () => void {
    const hear = (event: Event) => {
      const { from, playing, cleared } = (event as CustomEvent<News>).detail;
      if (from === this) return;
      if (cleared) this.#shelves.delete(cleared);
      this.#turnTo(playing, cleared === this.#number);
      onNews();
    };
    const hearOtherTab = ({ key }: StorageEvent) => {
      if (key !== null && !key.endsWith(" person")) return;
      this.#askIfRemoved();
      onNews();
    };
    this.#onTurn = onTurn;
    addEventListener(NEWS, hear);
    addEventListener("storage", hearOtherTab);
    return () => {
      removeEventListener(NEWS, hear);
      removeEventListener("storage", hearOtherTab);
    };
  }

  /** Another tab has added, renamed or removed somebody. It may be the person who is playing here. */
  #askIfRemoved(): void {
    this.shelf.read();
    const { person } = this.shelf;
    if (this.#personId && person?.id !== this.#personId) {
      this.#turnTo(orElse(storedPeople, [])[0] ?? FIRST_PERSON, true);
      this.#isAsking = true;
    }
    this.#personId = this.shelf.person?.id;
    this.#count();
  }

  /** The Back button may bring back a page from before another person was chosen. */
  followTheTab(): void {
    const chosen = Number(orElse(() => sessionStorage.getItem(PLAYING), null));
    if (chosen && chosen !== this.#number && orElse(storedPeople, []).includes(chosen)) this.#turnTo(chosen, false);
  }

  /** Returns nothing for a command that is not about people. */
  obey(command: Command, sure: boolean): Answer | undefined {
    if (command.do !== "ask-who" && command.do !== "add-person" && !("number" in command)) return undefined;
    this.#count();
    for (const shelf of this.#shelves.values()) shelf.read();
    if (command.do === "add-person") return this.#add(tidyName(command.name), tidyName(command.earlier));
    if (!("number" in command)) {
      this.#isAsking = true;
      return {};
    }
    if (!this.#numbers.includes(command.number)) return refusal(this.#sharing.words.gone);
    if (command.do === "rename-person") return this.#rename(command.number, tidyName(command.name));
    return command.do === "remove-person" ? this.#remove(command.number, sure) : this.#choose(command.number);
  }

  /** Forget the work of the person who is playing, after asking. Their name stays. */
  forget(sure: boolean): Answer {
    const { question, ofPerson, button, done, doneOfPerson } = this.#sharing.forgetting;
    this.shelf.read();
    const { person } = this.shelf;
    if (!sure) return this.#asking(person ? filled(ofPerson, { name: person.name }) : question, button, this.shelf);
    this.clear();
    this.#onTurn();
    return { notice: person ? filled(doneOfPerson, { name: person.name }) : done };
  }

  /** Forget without asking. A live page's Python has asked already, and has begun again by itself. */
  clear(shelf = this.shelf): void {
    const { person } = shelf;
    shelf.clear(person && { person });
    if (shelf === this.shelf) this.#tell(this.#number);
  }

  #choose(number: number, cleared?: number): Answer {
    orElse(() => sessionStorage.setItem(PLAYING, String(number)), undefined);
    this.#turnTo(number, cleared === this.#number);
    this.#tell(cleared);
    return {};
  }

  #turnTo(number: number, wasCleared: boolean): void {
    const isNew = wasCleared || number !== this.#number;
    this.#number = number;
    this.#isAsking = false;
    this.shelf.read();
    this.#personId = this.shelf.person?.id;
    this.#count();
    if (isNew) this.#onTurn();
  }

  #tell(cleared?: number): void {
    dispatchEvent(new CustomEvent<News>(NEWS, { detail: { from: this, playing: this.#number, cleared } }));
  }

  /** `earlier` is a name for whoever has played so far. Where nobody has, the new person is the first. */
  #add(name: string, typedEarlier: string): Answer {
    const items = Object.values(this.shelf.items);
    const earlier = this.shelf.person ? "" : typedEarlier;
    const isUnused = items.every(
      (item) => item.kind === "setting" || item.kind === "deletion" || ("isBlank" in item && item.isBlank),
    );
    const number = isUnused && !earlier ? this.#number : Math.max(...this.#numbers) + 1;
    const fault = this.#faultOf(name, number, earlier) ?? (earlier ? this.#faultOf(earlier, this.#number) : undefined);
    if (fault) return refusal(fault);
    if (earlier) this.#giveName(this.#number, earlier);
    const settings = Object.entries(this.shelf.items).filter(([, item]) => item.kind === "setting");
    this.#shelfOf(number).put(Object.fromEntries(settings));
    this.#giveName(number, name);
    return this.#choose(number);
  }

  #rename(number: number, name: string): Answer {
    const fault = this.#faultOf(name, number);
    if (fault) return refusal(fault);
    this.#giveName(number, name);
    return {};
  }

  #remove(number: number, sure: boolean): Answer {
    const { question, button } = this.#sharing.words;
    if (!sure) return this.#asking(filled(question, { name: this.#nameOf(number) }), button, this.#shelfOf(number));
    const others = this.#numbers.filter((other) => other !== number);
    this.#shelfOf(number).clear();
    this.#choose(number === this.#number ? (others[0] ?? FIRST_PERSON) : this.#number, number);
    this.#isAsking = this.#numbers.length > 1;
    return {};
  }

  /** A question about deleting that work, which names what was never handed in. */
  #asking(question: string, button: string, shelf: Shelf): Answer {
    const { lessons, forgetting } = this.#sharing;
    const { surely, inDoubt } = neverHandedIn(shelf, lessons);
    const naming = (sentence: string, titles: string[]) =>
      titles.length ? [filled(sentence, { titles: titles.map((title) => `“${title}”`).join(", ") })] : [];
    const sentences = [question, ...naming(forgetting.unsent, surely), ...naming(forgetting.inDoubt, inDoubt)];
    return { failed: true, notice: sentences.join(" "), confirm: button };
  }

  /** Why that person cannot have this name. `ownName` is one that the present person is about to get. */
  #faultOf(name: string, number: number, ownName = ""): string | undefined {
    const { noName, taken } = this.#sharing.words;
    if (!name) return noName;
    const others = this.#numbers.filter((other) => other !== number);
    const names = others.map((other) => (other === this.#number && ownName) || this.#nameOf(other));
    const same = names.find((theirs) => folded(theirs) === folded(name));
    return same && filled(taken, { name: same });
  }

  #giveName(number: number, name: string): void {
    const shelf = this.#shelfOf(number);
    shelf.put({ person: { kind: "person", ...shelf.stamp(), name, id: shelf.person?.id ?? newKey() } });
    if (number !== this.#number) return;
    this.#personId = shelf.person?.id;
    this.#onTurn();
  }

  #row(number: number): PersonRow {
    const { lessons, words } = this.#sharing;
    const { deeds } = this.#shelfOf(number);
    const done = lessons.filter(({ key, tasks }) =>
      isDone(
        deeds,
        key,
        tasks.filter(({ isGraded }) => isGraded),
      ),
    );
    const progress = this.#isHome ? filled(words.progress, { done: done.length }) : "";
    return { number, name: this.#nameOf(number), progress };
  }

  #nameOf(number: number): string {
    const shelf = this.#shelfOf(number);
    return shelf.person?.name ?? (learnerIn(shelf) || filled(this.#sharing.words.unnamed, { number }));
  }

  #shelfOf(number: number): Shelf {
    const shelf = this.#shelves.get(number) ?? new Shelf(new BrowserStore(number), this.#sharing.lessons);
    this.#shelves.set(number, shelf);
    return shelf;
  }

  /** Where nothing can be stored, people exist in memory alone. */
  #count(): void {
    const waiting = [...this.#shelves].filter(([, shelf]) => shelf.trouble && Object.keys(shelf.items).length);
    const numbers = [this.#number, ...orElse(storedPeople, []), ...waiting.map(([number]) => number)];
    this.#numbers = [...new Set(numbers)].filter(Boolean).sort((a, b) => a - b);
  }
}
