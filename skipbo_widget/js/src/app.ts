/** One view of a table: what it holds besides the frame, and how it reacts. */

import { html, nothing, render } from "lit-html";
import { unsafeSVG } from "lit-html/directives/unsafe-svg.js";
import { drawArrows } from "./arrows";
import { boardView } from "./board";
import { type Dialog, dialogView } from "./dialogs";
import { enableDragging } from "./drag";
import type { Details, Frame } from "./frame";
import { onKey, shieldKeys } from "./keys";
import { type Command, type Host, Link } from "./link";
import { animate } from "./motion";
import { Pacer } from "./pacer";
import { Picker } from "./picker";
import { keepInView, sideView } from "./side";
import { news } from "./speech";
import boardStyles from "./styles/board.css";
import coachStyles from "./styles/coach.css";
import pageStyles from "./styles/page.css";
import sideStyles from "./styles/side.css";
import { followTheme } from "./theme";
import { toolbarView } from "./toolbar";

const DETAILS_DELAY_MS = 60;

export class App {
  frame: Frame;
  details: Details;
  dialog: Dialog | null = null;
  /** What a screen reader is told besides the explanation. */
  announcement = "";
  summaryClosed = false;
  notice: string | null;
  readonly root: ShadowRoot;
  readonly link: Link;
  readonly pacer: Pacer;
  readonly picker = new Picker(this);
  readonly host: Host;
  readonly #closed = new AbortController();
  readonly #resizes = new ResizeObserver(() => drawArrows(this));
  #detailsTimer: number | undefined;
  #opener: HTMLElement | null = null;

  constructor(parent: HTMLElement, host: Host) {
    const element = parent.appendChild(document.createElement("div"));
    element.className = "skipbo-table";
    // Each view has its own card symbols: ids that are shared between outputs break when one is hidden.
    this.root = element.attachShadow({ mode: "open" });
    this.host = host;
    this.frame = host.frame();
    this.details = this.frame.details ?? { previews: {}, rules: [], options: {}, bots: [], odds: [] };
    this.notice = this.frame.notice;
    this.pacer = new Pacer(this);
    this.link = new Link(
      host,
      (frame) => this.#show(frame),
      () => this.draw(),
    );
    followTheme(element, this.#closed.signal);
    shieldKeys(element, this.#closed.signal);
    this.draw();
    enableDragging(this, this.#closed.signal);
    this.#resizes.observe(element);
    this.link.send({ do: "hello" });
  }

  close(): void {
    this.#closed.abort();
    this.#resizes.disconnect();
    this.link.close();
    this.pacer.stop();
    clearTimeout(this.#detailsTimer);
    this.root.host.remove();
  }

  /** Send what a person asked for. It names the revision they were looking at. */
  send(command: Command | string, onReply?: (frame: Frame) => void): void {
    const fields = typeof command === "string" ? { do: command } : command;
    this.notice = null;
    this.pacer.interrupt();
    this.link.send({ ...fields, revision: this.frame.revision }, onReply);
  }

  find(selector: string): HTMLElement | null {
    return this.root.querySelector(selector);
  }

  get focused(): HTMLElement | null {
    return this.root.activeElement as HTMLElement | null;
  }

  open(dialog: Dialog): void {
    this.#opener = this.dialog ? this.#opener : this.focused;
    this.dialog = dialog;
    if (dialog.kind === "coach") this.#askForDetails();
    this.draw();
    this.find(".dialog [data-first]")?.focus();
  }

  closeDialog(): void {
    this.dialog = null;
    this.draw();
    (this.#opener?.isConnected ? this.#opener : this.find(".table"))?.focus({ preventScroll: true });
  }

  draw(): void {
    const focused = this.focused;
    render(this.#view(), this.root);
    if (focused && !this.focused) {
      // The focused control has gone, as a played card does. Keys must keep coming here, not to the notebook.
      const fallbacks = [
        focused.isConnected ? focused : null,
        this.find("[data-next]"),
        this.find(".hand .card-place"),
      ];
      for (const next of [...fallbacks, this.find(".table")]) if (!this.focused) next?.focus({ preventScroll: true });
    }
  }

  #show(frame: Frame): void {
    const before = this.frame;
    const moved = frame.revision !== before.revision;
    this.frame = frame;
    this.#keepDetails(frame, moved);
    // A notice stays until the next thing this person does, however many moves a bot makes meanwhile.
    this.notice = this.dialog && frame.reply.failed ? null : (frame.notice ?? this.notice);
    this.summaryClosed &&= !moved;
    this.picker.refresh(before);
    if (moved) this.announcement = news(before, frame);
    this.pacer.schedule();
    this.draw();
    if (moved && this.focused?.closest(".board, .table:focus")) this.find(".board [data-next]")?.focus();
    if (frame.coach.warning && !before.coach.warning && this.focused) this.find(".coach [data-next]")?.focus();
    requestAnimationFrame(() => {
      drawArrows(this);
      if (this.frame.revision === frame.revision) animate(this, moved ? frame.events : null);
      keepInView(this, before);
    });
  }

  #keepDetails(frame: Frame, moved: boolean): void {
    this.details = frame.details ?? { ...this.details, previews: moved ? {} : this.details.previews };
    clearTimeout(this.#detailsTimer);
    if (frame.details || frame.reply.failed) return;
    this.#detailsTimer = setTimeout(() => this.link.isIdle && this.#askForDetails(), DETAILS_DELAY_MS);
  }

  #askForDetails(): void {
    this.link.send({ do: "details", odds: this.dialog?.kind === "coach" });
  }

  #view() {
    const { frame, link } = this;
    const message = link.health === "fine" ? this.notice : this.host.trouble?.[link.health];
    const dismiss = () => {
      this.notice = null;
      this.draw();
    };
    return html`<style>${pageStyles}${boardStyles}${sideStyles}${coachStyles}</style>
      <svg class="art" aria-hidden="true"><defs>${unsafeSVG(this.host.art)}</defs></svg>
      <div class="table" role="group" aria-label="Skip-Bo table" tabindex="-1" data-health=${link.health}
        data-revision=${frame.revision} @keydown=${(event: KeyboardEvent) => onKey(this, event)}>
        <div class="layout" ?inert=${this.dialog !== null}>${boardView(this)}${toolbarView(this)}${sideView(this)}</div>
        <div class="notice" role="alert">${
          message
            ? html`<p>${message}</p>${
                link.health === "fine" ? html`<button aria-label="Dismiss" @click=${dismiss}>✕</button>` : nothing
              }`
            : nothing
        }</div>
        <div class="unseen" aria-live="polite">${this.announcement}</div>
        ${dialogView(this)}
        <svg class="arrows" aria-hidden="true"></svg>
        <div class="sky" aria-hidden="true"></div>
      </div>`;
  }
}
