/** A host whose Python runs in a worker of this page: see worker.ts and export/live.py. */

import { speak, t } from "../labels";
import type { Frame, Live, Message, PageAnswer, PageData, Speech } from "../protocol";
import { download } from "./download";
import type { Host } from "./link";
import type { Shelf } from "./shelf";

const START_LIMIT_MS = 180_000;

export class LiveHost implements Host {
  readonly startsSlowly = true;
  readonly art: string;
  readonly #live: Live;
  readonly #files: string[];
  readonly #shelf: Shelf;
  #frame: Frame;
  #speech: Speech;
  #hasStarted = false;
  #failure = "";
  #worker: Worker | undefined;

  constructor({ art, speech }: PageData, live: Live, files: string[], shelf: Shelf) {
    [this.art, this.#shelf] = [art, shelf];
    this.#speech = speech;
    [this.#live, this.#files, this.#frame] = [live, files, live.first];
  }

  readonly speech = () => this.#speech;

  trouble(health: "waiting" | "lost"): string {
    if (health === "waiting") return t(this.#hasStarted ? "live-thinking" : "live-starting");
    const problem = this.#hasStarted ? "live-stopped" : this.#files.length > 1 ? "live-failed" : "live-offline";
    return this.#failure && `${t(problem, { host: new URL(this.#live.cdn).host })} (${this.#failure})`;
  }

  frame(): Frame {
    speak(this.#speech);
    return { ...this.#frame, trouble: this.#shelf.trouble };
  }

  send(message: Message): void {
    if (this.#failure) throw new Error(this.#failure);
    this.#worker?.postMessage(JSON.stringify(message));
  }

  listen(onFrame: () => void, onDoubt: () => void): () => void {
    const { text, course, cdn, worker } = this.#live;
    let isClearing = false;
    const fail = (reason: unknown) => {
      this.#failure = String(reason).slice(0, 200);
      stop();
      onDoubt();
    };
    const limit = setTimeout(() => fail("no answer after three minutes"), START_LIMIT_MS);
    const stop = () => {
      clearTimeout(limit);
      this.#worker?.terminate();
    };
    try {
      // A blob: worker does not start from file://, and a data: one does.
      this.#worker = new Worker(`data:text/javascript,${encodeURIComponent(worker)}`, { type: "module" });
      this.#worker.onerror = (event) => fail(event.message ?? "this page may not start a worker");
      this.#worker.onmessage = ({ data }) => {
        const answer: PageAnswer | { error: string } = JSON.parse(data);
        if ("error" in answer) return fail(answer.error);
        clearTimeout(limit);
        this.#hasStarted = true;
        if (answer.speech.language !== this.#speech.language) this.#speech = answer.speech;
        this.#frame = answer.frame;
        isClearing = answer.cleared && Boolean(answer.frame.reply.token);
        if (isClearing) this.#shelf.clear();
        isClearing = false;
        this.#shelf.put(answer.changes);
        if (answer.file) download(answer.file);
        onFrame();
      };
      const stored = JSON.stringify(this.#shelf.items);
      this.#worker.postMessage({
        text,
        course,
        stored,
        language: this.#speech.language,
        cdn,
        files: this.#files,
      });
      // A lesson's own page in a site leads here.
      const name = course && location.hash.slice(1);
      if (name) this.send({ command: { do: "open", name }, token: "", revision: 0, sure: false });
    } catch (error) {
      queueMicrotask(() => fail(error));
    }
    const stopListening = this.#shelf.onForgotten(() => {
      // Forget on another table of this page must reach this Python too, or it would store its work again.
      if (!isClearing)
        this.#worker?.postMessage(JSON.stringify({ command: { do: "forget" }, token: "", revision: 0, sure: true }));
    });
    return () => {
      stop();
      stopListening();
    };
  }
}
