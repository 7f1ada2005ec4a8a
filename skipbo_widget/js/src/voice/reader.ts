/** Reads a table aloud with the browser's own speech, and lights what each sentence speaks of. */

import { type AnyContext, findAll, isDemo, type Surface } from "../context";
import { t } from "../labels";
import { holderFor } from "../view/geometry";
import { type Sentence, scriptOf } from "./script";
import { voiceFor } from "./voices";

const WAIT_FOR_VOICES_MS = 1500;
const RATE = 0.9;

/** Which screen this is. All of a new one is read, and of the same one only what has been added. */
function screenOf({ view, page }: AnyContext): string {
  const place = view.kind === "map" ? view.tab : view.genre === "game" ? "" : [view.title, view.screen.index];
  return `${place} ${page.dialog?.kind}`;
}

export class Reader {
  #seen = { screen: "", revision: -1, texts: [] as string[] };
  /** Held here, since a browser may drop an utterance that nothing refers to before it has ended. */
  #queue: SpeechSynthesisUtterance[] = [];
  #waiting: number | undefined;
  #hasComplained = false;
  #hasAsked = false;

  constructor(
    readonly surface: Surface,
    signal: AbortSignal,
  ) {
    // Speech outlives its page.
    addEventListener("pagehide", () => this.stop(), { signal });
  }

  toggle(): void {
    this.#hasComplained = false;
    this.#hasAsked = false;
    if (this.surface.context().page.reading) this.stop();
    else this.#say(this.#look());
  }

  /** After each drawing: stop if the screen has changed, and with `readsAll` read what is new. */
  follow(): void {
    const [{ root }, context, before] = [this.surface, this.surface.context(), this.#seen];
    const { page, frame, view } = context;
    // What pointing at a pile says is gone again too soon to be read.
    if (!(page.reading || page.readsAll) || root.querySelector("[data-preview]")) return;
    const script = this.#look();
    const [isSame, hasMoved] = [before.screen === this.#seen.screen, before.revision !== frame.revision];
    const isNew = ({ text, block }: Sentence) =>
      !isSame || !before.texts.includes(text) || (hasMoved && block?.closest("[data-tone=legal], [data-tone=illegal]"));
    const added = script.filter(isNew);
    if (!added.length && isSame && before.texts.every((text) => this.#seen.texts.includes(text))) return;
    this.stop();
    const isInUse = root.activeElement || document.querySelectorAll(".skipbo-table").length === 1;
    const isForListening = page.dialog ? page.dialog.kind === "confirm" : view.kind === "map" || !view.editor;
    if (page.readsAll && isInUse && isForListening && !page.search) this.#say(added);
  }

  /** The same slip twice changes nothing on the screen, and still needs its answer. */
  answerAgain(): void {
    const { readsAll, reading } = this.surface.context().page;
    if (readsAll && !reading) this.#say(this.#look().filter(({ block }) => block?.closest("[data-tone=illegal]")));
  }

  stop(): void {
    const [{ page, set }, wasSpeaking] = [this.surface.context(), this.#queue.length > 0];
    this.#queue = [];
    clearTimeout(this.#waiting);
    if (wasSpeaking) speechSynthesis.cancel();
    this.#light();
    if (page.reading) set({ reading: false });
  }

  #look(): Sentence[] {
    const context = this.surface.context();
    const script = scriptOf(this.surface.root, context);
    this.#seen = { screen: screenOf(context), revision: context.frame.revision, texts: script.map(({ text }) => text) };
    return script;
  }

  /** A browser lists its voices only a moment after it is first asked. */
  #say(script: Sentence[], waited = 0): void {
    const { speech, page, set } = this.surface.context();
    const voice = voiceFor(speech.language);
    if (!script.length) return;
    if (voice && !voice.localService && !page.allowsOnlineVoice) {
      this.#askToSend();
      return;
    }
    if (voice) this.#speak(script, voice);
    else if (globalThis.speechSynthesis && waited < WAIT_FOR_VOICES_MS && !this.#hasComplained)
      this.#waiting = setTimeout(() => this.#say(script, waited + 100), 100);
    else {
      this.#giveUp("no-voice");
      return;
    }
    set({ reading: true });
  }

  /** Ask once, and again only when the button is pressed. A demo has no room to ask, and stays silent. */
  #askToSend(): void {
    const { frame, set } = this.surface.context();
    const shouldAsk = !this.#hasAsked && !isDemo(frame);
    this.#hasAsked = true;
    this.stop();
    if (shouldAsk) set({ dialog: { kind: "online-voice" } });
  }

  #speak(script: Sentence[], voice: SpeechSynthesisVoice): void {
    speechSynthesis.cancel(); // Another table may be speaking.
    const queue = script.map(({ text }, index) => {
      const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: RATE });
      utterance.onend = () =>
        this.#queue === queue && (script[index + 1] ? this.#light(script[index + 1]) : this.#end());
      utterance.onerror = ({ error }) => {
        if (this.#queue !== queue) return;
        // Another speaker has taken over, or the page has had no click yet.
        if (["interrupted", "canceled", "not-allowed"].includes(error)) this.#end();
        else this.#giveUp("voice-failed");
      };
      return utterance;
    });
    this.#queue = queue;
    this.#light(script[0]);
    for (const utterance of queue) speechSynthesis.speak(utterance);
  }

  #end(): void {
    this.#queue = [];
    this.stop();
  }

  #giveUp(why: "no-voice" | "voice-failed"): void {
    const hasComplained = this.#hasComplained;
    this.#hasComplained = true;
    this.stop();
    if (!hasComplained) this.surface.context().set({ notice: t(why) });
  }

  #light(sentence?: Sentence): void {
    const { root } = this.surface;
    for (const lit of findAll(root, "[data-spoken]")) lit.removeAttribute("data-spoken");
    for (const lit of [sentence?.block, ...(sentence?.places ?? []).map((place) => holderFor(root, place))])
      lit?.setAttribute("data-spoken", "");
  }
}
