/** The line to Python: numbers each command, and notices when no answer comes. */

import type { Command, Frame, Message, Reply, Speech } from "../protocol";

/** A kernel, a recording or a Python in the page. */
export interface Host {
  art: string;
  /** Only what was recorded can be played, and nothing can be changed or saved. */
  isRecorded?: boolean;
  /** A learning platform keeps the work, so it is neither forgotten nor handed in here. */
  isPackaged?: boolean;
  startsSlowly?: boolean;
  addressOf?: (name: string) => string;
  /** What to say when an answer is late, or none will come. */
  trouble?(health: "waiting" | "lost"): string;
  speech(): Speech;
  frame(): Frame;
  /** May throw, if the other end is gone. */
  send(message: Message): void;
  /** Returns a function that stops the listening. */
  listen(onFrame: () => void, onDoubt: () => void): () => void;
}

export type Health = "fine" | "waiting" | "lost";
const PATIENCE_MS = 1500;

export class Link {
  health: Health;
  readonly close: () => void;
  readonly #host: Host;
  readonly #onHealth: () => void;
  readonly #name = Math.random().toString(36).slice(2);
  readonly #unanswered = new Map<string, ((reply: Reply) => void) | undefined>();
  #sent = 0;
  #timer: number | undefined;

  constructor(host: Host, onFrame: (frame: Frame) => void, onHealth: () => void) {
    this.#host = host;
    this.#onHealth = onHealth;
    this.health = host.startsSlowly ? "waiting" : "fine";
    const stop = host.listen(
      () => this.#receive(host.frame(), onFrame),
      () => this.#doubt(),
    );
    this.close = () => {
      stop();
      clearTimeout(this.#timer);
    };
  }

  get isIdle(): boolean {
    return this.#unanswered.size === 0;
  }

  send(command: Command, revision = 0, onReply?: (reply: Reply) => void, sure = false): void {
    const token = `${this.#name}-${this.#sent++}`;
    this.#unanswered.set(token, onReply);
    this.#timer ??= setTimeout(() => this.#become(this.health === "lost" ? "lost" : "waiting"), PATIENCE_MS);
    try {
      this.#host.send({ command, token, revision, sure });
    } catch {
      this.#become("lost");
    }
  }

  /** The connection has changed. Only an answer proves that Python is still there. */
  #doubt(): void {
    this.#become("lost");
    this.greet();
  }

  greet(): void {
    this.send({ do: "hello", utcOffset: -new Date().getTimezoneOffset() });
  }

  #receive(frame: Frame, onFrame: (frame: Frame) => void): void {
    const token = frame.reply.token ?? "";
    const onReply = this.#unanswered.get(token);
    // Answers come in order, so whatever was sent before this command will never get one.
    for (const earlier of this.#unanswered.has(token) ? [...this.#unanswered.keys()] : []) {
      this.#unanswered.delete(earlier);
      if (earlier === token) break;
    }
    clearTimeout(this.#timer);
    this.#timer = this.isIdle ? undefined : setTimeout(() => this.#become("waiting"), PATIENCE_MS);
    this.health = "fine";
    onFrame(frame);
    onReply?.(frame.reply);
  }

  #become(health: Health): void {
    this.health = health;
    this.#onHealth();
  }
}
