/** A host whose Python runs in a worker of this page: see worker.ts and export/live.py. */

import { speak, t } from "../labels";
import type { Frame, Live, Message, PageAnswer, PageData, Reply, Speech } from "../protocol";
import { download } from "./download";
import type { Host } from "./link";
import type { People } from "./people";
import type { Shelf } from "./shelf";

const START_LIMIT_MS = 180_000;

export class LiveHost implements Host {
  readonly startsSlowly = true;
  readonly art: string;
  readonly #live: Live;
  readonly #files: string[];
  readonly #people: People;
  /** For each message on its way: whose work its answer is, and the page's own reply to a command about people. */
  readonly #asked: { shelf: Shelf; reply?: Partial<Reply> }[] = [];
  #frame: Frame;
  #speech: Speech;
  #hasStarted = false;
  #failure = "";
  #worker: Worker | undefined;

  constructor({ art, speech }: PageData, live: Live, files: string[], people: People) {
    this.art = art;
    this.#people = people;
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
    const { trouble, isCrowded } = this.#people.shelf;
    return { ...this.#frame, trouble: trouble ? t(trouble) : "", isCrowded, people: this.#people.view() };
  }

  send(message: Message): void {
    if (this.#failure) throw new Error(this.#failure);
    const reply = this.#people.obey(message.command, message.sure);
    this.#asked.push({ shelf: this.#people.shelf, reply });
    this.#worker?.postMessage(JSON.stringify(reply ? { ...message, command: { do: "hello" } } : message));
  }

  #take(answer: PageAnswer): void {
    const { shelf = this.#people.shelf, reply } = this.#asked.shift() ?? {};
    this.#hasStarted = true;
    if (answer.speech.language !== this.#speech.language) this.#speech = answer.speech;
    this.#frame = { ...answer.frame, reply: { ...answer.frame.reply, ...reply } };
    if (answer.isCleared) this.#people.clear(shelf);
    const dropped = Object.fromEntries(answer.dropped.map((key) => [key, null]));
    shelf.put({ ...dropped, ...answer.changes }, answer.upgraded);
    if (answer.file) download(answer.file);
  }

  listen(onFrame: () => void, onDoubt: () => void): () => void {
    const { text, course, cdn, worker } = this.#live;
    const { language } = this.#speech;
    const stored = () => JSON.stringify(this.#people.shelf.storage);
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
        this.#take(answer);
        onFrame();
      };
      this.#worker.postMessage({ text, course, stored: stored(), language, cdn, files: this.#files });
    } catch (error) {
      queueMicrotask(() => fail(error));
    }
    const stopListening = this.#people.listen(() => this.#worker?.postMessage({ stored: stored() }), onDoubt);
    return () => {
      stop();
      stopListening();
    };
  }
}
