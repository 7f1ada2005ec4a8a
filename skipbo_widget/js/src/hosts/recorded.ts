/** A host with no Python. Its player looks frames up in a recording. */

import { NO_DETAILS } from "../context";
import { speak } from "../labels";
import type { Command, Frame, Message, PageData, Reply } from "../protocol";
import { earnedIn, handIn, learnerIn } from "./hand-in";
import type { Host } from "./link";
import type { Shelf } from "./shelf";

export interface Player {
  /** May return a notice. */
  obey(command: Command): string | undefined;
  shown(): Pick<Frame, "view" | "flights" | "details">;
  /** Differs whenever other cards or another screen show. */
  place: string;
}

export class RecordedHost implements Host {
  readonly isRecorded = true;
  readonly art: string;
  readonly isPackaged: boolean;
  readonly #data: PageData;
  readonly #shelf: Shelf;
  readonly #begin: () => Player;
  #player: Player;
  #place: string;
  #revision = 0;
  #isHandingIn = false;
  #reply: Reply = { token: null, failed: false, notice: null, confirm: null, file: null };
  #onFrame = () => {};

  constructor(data: PageData, shelf: Shelf, begin: () => Player) {
    [this.art, this.#data, this.#shelf, this.#begin] = [data.art, data, shelf, begin];
    this.isPackaged = !data.forgetting;
    this.#player = begin();
    this.#place = this.#player.place;
  }

  readonly speech = () => this.#data.speech;

  frame(): Frame {
    speak(this.#data.speech);
    const [{ course }, { trouble }] = [this.#data, this.#shelf];
    const envelope = {
      revision: this.#revision,
      reply: this.#reply,
      offer: null,
      kept: null,
      unsaved: null,
      trouble,
      course,
      atRest: true,
    };
    const [shown, { handingIn }] = [this.#player.shown(), this.#data];
    const mine = this.#isHandingIn &&
      handingIn && { learner: learnerIn(this.#shelf), earned: earnedIn(handingIn, this.#shelf) };
    return { ...shown, details: { ...(shown.details ?? NO_DETAILS), ...(mine || {}) }, ...envelope };
  }

  listen(onFrame: () => void, onDoubt: () => void): () => void {
    this.#onFrame = onFrame;
    const stop = this.#shelf.onForgotten(() => {
      this.#player = this.#begin();
      onDoubt();
    });
    // Another tab may have been worked in, or the Back button may have brought this page out of a cache.
    const events = ["storage", "pageshow"];
    for (const event of events) addEventListener(event, onDoubt);
    return () => {
      stop();
      for (const event of events) removeEventListener(event, onDoubt);
      this.#onFrame = () => {};
    };
  }

  send({ command, token, sure }: Message): void {
    queueMicrotask(() => {
      speak(this.#data.speech);
      const { forgetting, handingIn } = this.#data;
      const reply: Reply = { token, failed: false, notice: null, confirm: null, file: null };
      if (command.do === "rest") this.#isHandingIn = command.panel === "hand-in";
      else if (command.do === "hello") this.#shelf.read();
      else if (command.do === "hand-in" && handingIn)
        Object.assign(reply, handIn(handingIn, this.#shelf, command.name, sure));
      else if (command.do !== "forget" || !forgetting) reply.notice = this.#player.obey(command) ?? null;
      else if (sure) {
        this.#shelf.clear();
        reply.notice = forgetting.done;
      } else Object.assign(reply, { failed: true, notice: forgetting.question, confirm: forgetting.button });
      if (this.#place !== this.#player.place) this.#revision++;
      [this.#place, this.#reply] = [this.#player.place, reply];
      this.#onFrame();
    });
  }
}
