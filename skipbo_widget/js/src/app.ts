/** One view of a table. It holds the frame and the page's own state, and joins the host, the views and the input. */

import { render } from "lit-html";
import { type AnyContext, atTable, find, isDemo, NO_DETAILS, type Page, type Surface } from "./context";
import { download } from "./hosts/download";
import { type Host, Link } from "./hosts/link";
import { enableDragging } from "./input/drag";
import { focusTheTask, keepFocus, moveFocusAfter } from "./input/focus";
import { enableKeys } from "./input/keys";
import { Pacer } from "./input/pacer";
import { pickAfter } from "./input/picker";
import { followPreferences, preferences } from "./input/preferences";
import { ignoreDoubleClicks } from "./input/slips";
import { speak } from "./labels";
import type { Command, Details, Frame, Press, Reply } from "./protocol";
import { drawPointers, enablePointers } from "./view/arrows";
import { type Drawing, frameView } from "./view/frame";
import { animate, werePutBack } from "./view/motion";
import { keepInView } from "./view/side";
import { fitLabels, followFullScreen, holdPanel, isNarrow, limitHeight, showFull } from "./view/size";
import { news } from "./view/speech";
import { followTheme } from "./view/theme";
import { Reader } from "./voice/reader";

const REST_MS = 30;
const TYPING_MS = 400;

const isTouchScreen = () => matchMedia("(hover: none)").matches;
const canMove = ({ view }: Frame) => view.kind === "table" && view.board.canMove;

export class App implements Surface {
  readonly root: ShadowRoot;
  /** Called after each frame has been drawn. */
  onShown = () => {};
  readonly #host: Host;
  readonly #drawing: Drawing;
  readonly #link: Link;
  readonly #pacer: Pacer;
  readonly #reader: Reader;
  readonly #closed = new AbortController();
  #frame: Frame;
  #details: Details;
  #page: Page;
  #toldTrouble = "";
  #restTimer: number | undefined;
  #typingTimer: number | undefined;
  #isComposing = false;

  /** The `element` becomes the table. */
  constructor(element: HTMLElement, host: Host, drawing: Drawing) {
    const { signal } = this.#closed;
    element.classList.add("skipbo-table");
    // Each view has its own card symbols: ids that are shared between outputs break when one is hidden.
    this.root = element.attachShadow({ mode: "open" });
    this.#host = host;
    this.#drawing = drawing;
    this.#frame = host.frame();
    // A demo fits its room by its styles alone. Measuring would lay out the whole page once for each.
    const isMeasured = !isDemo(this.#frame);
    element.toggleAttribute("data-demo", !isMeasured);
    this.#details = this.#frame.details ?? NO_DETAILS;
    this.#page = {
      picked: null,
      aimedAt: null,
      dialog: null,
      notice: null,
      announcement: "",
      ...preferences(this.#frame),
      reading: false,
      allowsOnlineVoice: false,
      autoplay: false,
      puzzleTheme: null,
      row: null,
      search: "",
      paused: false,
      scrubbing: null,
      typing: null,
      pointing: null,
      draft: null,
      narrow: isMeasured && element.offsetWidth > 0 && isNarrow(element),
      full: false,
      putBack: false,
      declined: "",
    };
    this.#link = new Link(
      host,
      (frame) => this.#show(frame),
      () => this.#draw(),
    );
    this.#pacer = new Pacer(this, (name) => this.#link.send({ do: name }, this.#frame.revision));
    this.#reader = new Reader(this, signal);
    followTheme(element, signal);
    if (isMeasured) limitHeight(element);
    this.#draw();
    for (const enable of [
      ignoreDoubleClicks,
      enableKeys,
      enableDragging,
      enablePointers,
      followFullScreen,
      followPreferences,
    ])
      enable(this, signal);
    // Shift+Enter may come straight after the last letter.
    this.root.addEventListener("focusout", () => this.#sendTyping(), { signal });
    // What an input method is still composing is no text yet, so it must not become a step of the undo.
    const followComposing = (event: Event) => {
      this.#isComposing = event.type === "compositionstart";
      if (this.#page.typing) this.#set({ typing: this.#page.typing });
    };
    for (const type of ["compositionstart", "compositionend"])
      this.root.addEventListener(type, followComposing, { signal });
    const fit = () => {
      if (!isMeasured) return this.#finishDrawing();
      if (element.offsetWidth) this.#set({ narrow: isNarrow(element) });
      keepInView(this.root, true, true);
    };
    const resizes = new ResizeObserver(() => requestAnimationFrame(fit));
    resizes.observe(isMeasured ? element : (find(this.root, ".table") as HTMLElement));
    addEventListener("resize", fit, { signal });
    signal.addEventListener("abort", () => resizes.disconnect());
    this.#link.greet();
  }

  close(): void {
    this.#sendTyping();
    this.#reader.stop();
    this.#closed.abort();
    this.#link.close();
    this.#pacer.stop();
    clearTimeout(this.#restTimer);
    this.root.host.remove();
  }

  readonly context = (): AnyContext => {
    const speech = this.#host.speech();
    speak(speech);
    return {
      speech,
      frame: this.#frame,
      view: this.#frame.view,
      details: this.#details,
      page: this.#page,
      isRecorded: this.#host.isRecorded ?? false,
      isPackaged: this.#host.isPackaged,
      addressOf: this.#host.addressOf,
      isIdle: () => this.#link.isIdle,
      send: (command, onReply) => this.#send(command, onReply),
      set: (change) => this.#set(change),
      toggleVoice: () => this.#reader.toggle(),
    };
  };

  #set(change: Partial<Page>): void {
    const before = { ...this.#page };
    Object.assign(this.#page, change);
    if (change.typing) {
      if (change.typing.name !== before.typing?.name) this.#sendTyping(before.typing);
      clearTimeout(this.#typingTimer);
      this.#typingTimer = setTimeout(() => this.#isComposing || this.#sendTyping(), TYPING_MS);
    }
    if (change.dialog && !before.dialog) this.#page.notice = null;
    if (change.typing === null) this.#sendTyping(before.typing);
    if (
      change.dialog &&
      change.dialog.kind !== before.dialog?.kind &&
      ["coach", "kept", "hand-in", "copy-position"].includes(change.dialog.kind)
    )
      this.#rest();
    if (["speed", "autoplay", "paused"].some((name) => name in change)) this.#pacer.schedule(true);
    else if ("reading" in change) this.#pacer.schedule();
    showFull(this.root.host as HTMLElement, this.#page.full);
    this.#draw();
    moveFocusAfter(this.root, before.dialog, this.#page.dialog);
    this.#reader.follow();
    requestAnimationFrame(() => this.#finishDrawing());
  }

  get #isLaidOut(): boolean {
    if (this.#closed.signal.aborted) return false;
    if (!this.root.host.hasAttribute("data-starting")) return true;
    return find(this.root, ".table")?.checkVisibility?.({ contentVisibilityAuto: true }) ?? true;
  }

  /** What depends on where things have come to lie. */
  #finishDrawing(): void {
    if (!this.#isLaidOut) return;
    fitLabels(this.root);
    drawPointers(this);
  }

  /** Send what a person asked for. It names the revision they were looking at. */
  #send(asked: Command | Press["do"], onReply?: (reply: Reply) => void): void {
    const command: Command = typeof asked === "string" ? { do: asked } : asked;
    const { dialog } = this.#page;
    this.#sendTyping();
    Object.assign(this.#page, {
      notice: null,
      autoplay: false,
      typing: null,
      pointing: null,
      picked: null,
      aimedAt: null,
    });
    this.#pacer.schedule();
    const answered = (reply: Reply) => {
      const before = dialog?.kind === "confirm" ? dialog.before : dialog;
      const form = before?.kind === "menu" || before?.kind === "settings" ? null : before;
      if (reply.file) download(reply.file);
      if (reply.file && command.do === "hand-in") {
        this.#set({ notice: null, dialog: { kind: "hand-in", reply } });
      } else if (reply.confirm) {
        const question = reply.notice ?? "";
        this.#set({
          notice: null,
          dialog: { kind: "confirm", question, button: reply.confirm, command, before: form },
        });
      } else if (dialog && dialog === this.#page.dialog && !["tutor", "reasons"].includes(command.do)) {
        this.#set(
          reply.failed && form
            ? { notice: null, dialog: { ...form, error: reply.notice ?? "" } }
            : { dialog: command.do === "delete" ? form : null },
        );
      }
      if (command.do === "play") this.#reader.answerAgain();
      onReply?.(reply);
    };
    this.#link.send(command, this.#frame.revision, answered, dialog?.kind === "confirm");
  }

  #sendTyping(typing = this.#page.typing): void {
    if (typing && this.#typingTimer !== undefined) this.#link.send(typing);
    clearTimeout(this.#typingTimer);
    this.#typingTimer = undefined;
  }

  #draw(): void {
    const [{ health }, context] = [this.#link, this.context()];
    const trouble = health === "fine" ? undefined : this.#host.trouble?.(health);
    holdPanel(this.root, this.#page.narrow && this.#page.picked !== null);
    const table = frameView(context, this.#host.art, health, this.#drawing(context, trouble));
    keepFocus(this.root, () => render(table, this.root));
  }

  #show(frame: Frame): void {
    const [before, page] = [this.#frame, this.#page];
    const moved = frame.revision !== before.revision;
    this.#frame = frame;
    if (frame.people?.settings !== before.people?.settings) Object.assign(page, preferences(frame));
    speak(this.#host.speech());
    this.#details = frame.details ?? { ...this.#details, previews: moved ? {} : this.#details.previews };
    clearTimeout(this.#restTimer);
    if (!frame.atRest) this.#restTimer = setTimeout(() => this.#link.isIdle && this.#rest(), REST_MS);
    // A notice stays until the next thing this person does, however many moves a bot makes meanwhile.
    const turnBegan = canMove(frame) && !canMove(before) && frame.flights.length > 0;
    page.notice = frame.reply.notice ?? (turnBegan || (frame.unsaved && !before.unsaved) ? null : page.notice);
    if (frame.trouble && frame.trouble !== this.#toldTrouble) page.notice = frame.trouble;
    if (!frame.trouble && page.notice === this.#toldTrouble) page.notice = null;
    this.#toldTrouble = frame.trouble;
    if (moved)
      Object.assign(page, { picked: pickAfter(page.picked, before, frame), announcement: news(before, frame) });
    if (moved) page.putBack = werePutBack(before, frame);
    this.#pacer.schedule();
    this.#draw();
    this.#reader.follow();
    const table = atTable(this.context());
    if (this.root.activeElement && !page.dialog) {
      // In a low window, the hand and the main button may lie below its edge.
      const byBot = before.view.kind === "table" && before.view.botIsDue;
      if (moved && !byBot && !page.autoplay)
        requestAnimationFrame(() => this.root.host.scrollIntoView({ block: "nearest" }));
      const warned = table?.view.coach.warning && before.view.kind === "table" && !before.view.coach.warning;
      // What an author types after a move with the mouse is its note, and no shortcut.
      if (table?.view.editor && frame.flights.length && moved && !find(this.root, ":focus-visible") && !isTouchScreen())
        find(this.root, ".editor [name=note]")?.focus({ preventScroll: true });
      if (table && !page.autoplay) focusTheTask(this.root, before.view, table.view);
      if (warned || (moved && table?.view.board.curtain))
        find(this.root, "[data-next]")?.focus({ preventScroll: true });
    }
    requestAnimationFrame(() => {
      if (!this.#isLaidOut) return;
      this.#finishDrawing();
      if (this.#frame.revision === frame.revision) animate(this, moved ? before : null, frame);
      keepInView(this.root, moved, frame.atRest && !before.atRest);
    });
    this.onShown();
  }

  #rest(): void {
    this.#link.send({ do: "rest", panel: this.#page.dialog?.kind ?? "" });
  }
}
