/** A host with no Python. Its player looks frames up in a recording. */

import { NO_DETAILS } from "../context";
import { speak, t } from "../labels";
import type { Command, Frame, Message, PageData, Reply } from "../protocol";
import { earnedIn, handIn, learnerIn } from "./hand-in";
import type { Host } from "./link";
import type { People } from "./people";
import { Shelf } from "./shelf";

export interface Player {
  /** May return a notice. */
  obey(command: Command): string | undefined;
  shown(): Pick<Frame, "view" | "menu" | "flights" | "details">;
  /** Differs whenever other cards or another screen show. */
  place: string;
}

export class RecordedHost implements Host {
  readonly isRecorded = true;
  readonly art: string;
  readonly isPackaged: boolean;
  readonly #data: PageData;
  readonly #work: People | Shelf;
  readonly #begin: (shelf: Shelf) => Player;
  #player: Player;
  #place: string;
  #revision = 0;
  #isHandingIn = false;
  #reply: Reply = { token: null, failed: false, notice: null, confirm: null, file: null };
  #onFrame = () => {};

  /** A learning platform knows who its learner is, so there the `work` is one shelf. */
  constructor(data: PageData, work: People | Shelf, begin: (shelf: Shelf) => Player) {
    this.art = data.art;
    this.isPackaged = !data.sharing;
    this.#data = data;
    this.#work = work;
    this.#begin = begin;
    this.#player = begin(this.#shelf);
    this.#place = this.#player.place;
  }

  readonly speech = () => this.#data.speech;

  get #people(): People | undefined {
    return this.#work instanceof Shelf ? undefined : this.#work;
  }

  get #shelf(): Shelf {
    return this.#work instanceof Shelf ? this.#work : this.#work.shelf;
  }

  frame(): Frame {
    speak(this.#data.speech);
    const { course, handingIn } = this.#data;
    const shelf = this.#shelf;
    const shown = this.#player.shown();
    const details = { ...(shown.details ?? NO_DETAILS) };
    if (this.#isHandingIn && handingIn) {
      details.learner = learnerIn(shelf);
      details.earned = earnedIn(handingIn, shelf);
    }
    const trouble = shelf.trouble ? t(shelf.trouble) : "";
    return {
      ...shown,
      details,
      revision: this.#revision,
      reply: this.#reply,
      offer: null,
      kept: null,
      unsaved: null,
      trouble: shelf.isCrowded ? `${trouble} ${t("storage-way-out")}` : trouble,
      isCrowded: false, // only Python can make room
      people: this.#people?.view() ?? null,
      course,
      atRest: true,
    };
  }

  listen(onFrame: () => void, onDoubt: () => void): () => void {
    this.#onFrame = onFrame;
    const beginAgain = () => {
      this.#player = this.#begin(this.#shelf);
    };
    const stop = this.#people?.listen(beginAgain, onDoubt);
    // Another tab may have been worked in, or the Back button may have brought this page out of a cache.
    const events = ["storage", "pageshow"];
    for (const event of events) addEventListener(event, onDoubt);
    return () => {
      stop?.();
      for (const event of events) removeEventListener(event, onDoubt);
      this.#onFrame = () => {};
    };
  }

  send({ command, token, sure }: Message): void {
    queueMicrotask(() => {
      speak(this.#data.speech);
      this.#reply = { token, failed: false, notice: null, confirm: null, file: null, ...this.#obey(command, sure) };
      if (this.#place !== this.#player.place) this.#revision++;
      this.#place = this.#player.place;
      this.#onFrame();
    });
  }

  #obey(command: Command, sure: boolean): Partial<Reply> {
    const { sharing, handingIn } = this.#data;
    if (command.do === "rest") {
      this.#isHandingIn = command.panel === "hand-in";
      return {};
    }
    if (command.do === "hello") {
      this.#shelf.read();
      this.#people?.followTheTab();
      return {};
    }
    if (command.do === "hand-in" && handingIn && sharing)
      return handIn(handingIn, sharing.lessons, this.#shelf, command.name, sure);
    if (command.do === "forget" && this.#people) return this.#people.forget(sure);
    return this.#people?.obey(command, sure) ?? { notice: this.#player.obey(command) ?? null };
  }
}
