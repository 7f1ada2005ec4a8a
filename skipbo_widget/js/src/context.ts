/** All that a view may know: the frame, the page's own state, and how to change either. */

import type {
  Command,
  Details,
  Fill,
  Frame,
  NewGame,
  PersonRow,
  Point,
  Press,
  Reply,
  Speech,
  TableView,
} from "./protocol";

export const PILES = "ABCD";
export const SPEEDS = { Slow: 2600, Normal: 1200, Fast: 400, Instant: 0 };
export type Speed = keyof typeof SPEEDS;

export const NO_DETAILS: Details = {
  rows: [],
  previews: {},
  rules: [],
  options: null,
  bots: [],
  odds: [],
  themes: [],
  saveAs: "",
  saveOther: "",
  learner: "",
  earned: "",
  position: "",
};

/** `key` tells two hand cards of one number apart. `buried` is a card under the top of a discard pile. */
export interface Picked {
  place: string;
  key: string;
  card: string;
  buried?: string;
}

export type Dialog = (
  | { kind: "menu" | "settings" | "help" | "coach" | "save" | "kept" | "export" | "copy-position" | "online-voice" }
  | { kind: "paste-position"; text?: string }
  | { kind: "hand-in"; reply?: Reply }
  | { kind: "person"; person?: PersonRow; name?: string; earlier?: string }
  | { kind: "rules"; rule?: string }
  | { kind: "new-game"; game: NewGame }
  | { kind: "confirm"; question: string; button: string; command: Command; before: Dialog | null }
) & { error?: string };

export interface Preferences {
  speed: Speed;
  largeText: boolean;
  readsAll: boolean;
}

export interface Page extends Preferences {
  picked: Picked | null;
  aimedAt: string | null;
  dialog: Dialog | null;
  notice: string | null;
  /** What a screen reader is told besides the explanation. */
  announcement: string;
  /** Whether the voice is speaking. Bots and autoplay wait for it. */
  reading: boolean;
  /** Whether the person has agreed to a voice that is not on the device. */
  allowsOnlineVoice: boolean;
  autoplay: boolean;
  paused: boolean;
  /** Where the scrubber is held, while Python catches up with it. */
  scrubbing: number | null;
  /** What is being typed in the editor. Python's copy may be a moment behind. */
  typing: Fill | null;
  /** The words that are selected there, which a click on a pile makes point at it. */
  pointing: Omit<Point, "do" | "target"> | null;
  /** An answer that is being ticked or typed, and the revision of its screen. */
  draft: { revision: number; given: string[] } | null;
  /** The key of an offer that was waved away. */
  declined: string;
  /** Whether the learner's own cards have just been taken off the table. */
  putBack: boolean;
  /** The one that was chosen for new puzzles, if any was. */
  puzzleTheme: string | null;
  /** The choice that is picked in Analyse, and the revision of its cards. */
  row: { revision: number; index: number } | null;
  search: string;
  narrow: boolean;
  full: boolean;
}

export interface Context<View = TableView> {
  frame: Frame;
  speech: Speech;
  view: View;
  details: Details;
  page: Page;
  /** Only what was recorded can be played, and nothing can be changed or saved. */
  isRecorded: boolean;
  isPackaged?: boolean;
  /** In an exported site: the address of a course's entry, or for "" that of its map. */
  addressOf?: (name: string) => string;
  /** Whether every command has been answered. */
  isIdle(): boolean;
  /** A command that is sent from a dialog closes it, or shows its refusal there. */
  send(command: Command | Press["do"], onReply?: (reply: Reply) => void): void;
  set(change: Partial<Page>): void;
  /** Read this screen aloud, or stop. */
  toggleVoice(): void;
}

export type AnyContext = Context<Frame["view"]>;

/** For the code that measures the table, or listens to it. */
export interface Surface {
  root: ShadowRoot;
  context(): AnyContext;
}

/** The question stands in the place of the table or the map. */
export const asksWho = ({ people }: Frame) => Boolean(people?.choices.length);

export const atTable = (context: AnyContext): Context | null =>
  context.view.kind === "table" && !asksWho(context.frame) ? (context as Context) : null;

export const isDemo = ({ view }: Frame) => view.kind === "table" && view.demo !== null;

export const find = (root: ParentNode, selector: string) => root.querySelector<HTMLElement>(selector);
export const findAll = (root: ParentNode, selector: string) => [...root.querySelectorAll<HTMLElement>(selector)];

export const worksheetOf = ({ editor, analysis }: TableView) => (editor ?? analysis)?.worksheet;
export const isRunning = ({ view, page }: Context) => page.autoplay || (view.botIsDue && !page.paused);

export const taskIsOpen = ({ screen, marks }: TableView) =>
  screen.kind === "task" && !marks.some((mark) => mark.screen === screen.index && mark.solved);
