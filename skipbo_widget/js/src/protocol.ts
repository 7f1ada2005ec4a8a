// Written by scripts/protocol_types.py from Python's types.

export interface Seat {
  name: string;
  prefix: string;
  label: string;
  bot: string | null;
  score: number | null;
  partner: string | null;
  stockTop: string | null;
  stockSize: number;
  hand: Array<string> | null;
  handSize: number;
  discards: Array<Array<string>>;
}

export interface Build {
  height: number;
  cards: Array<string>;
}

export interface Excerpt {
  places: Array<string>;
  playOn: string;
}

export interface CardsView {
  seat: number;
  partner: number | null;
  turn: number | null;
  winners: Array<number>;
  seats: Array<Seat>;
  builds: Array<Build>;
  draw: number;
  completed: number;
  curtain: boolean;
  targets: Record<string, Array<string>>;
  canMove: boolean;
  canPass: boolean;
  excerpt: Excerpt | null;
}

export interface RuleLink {
  id: string;
  title: string;
  origin: "printed" | "inferred" | "house";
}

export interface Status {
  tone: "legal" | "illegal" | "info";
  heading: string;
  text: string;
  reply: string;
  rule: RuleLink | null;
  places: Array<string>;
  alternatives: Array<string>;
}

export interface ScreenView {
  kind: "text" | "move" | "task" | "end";
  index: number;
  count: number;
  address: string;
  html: string;
  task: ExerciseView | NumberView | ChoiceView | null;
  rewound: boolean;
  inVariation: boolean;
}

export interface Mark {
  screen: number;
  solved: boolean;
}

export interface Answer {
  given: Array<string>;
  right: boolean;
}

export interface Arrow {
  source: string;
  target: string;
}

export interface Help {
  html: string;
  arrows: Array<Arrow>;
}

export interface Attempt {
  moves: number;
  verdict: Verdict | null;
  answers: Array<Answer>;
  help: Help | null;
  asked: boolean;
  offer: "hint" | "move" | "solution" | null;
}

export interface Action {
  label: string;
  command: Press | Hello | PickPerson | AddPerson | RenamePerson | Rest | Seek | SeekOnChart | GoTo | Drop | Paste | Give | Switch | Choose | Practise | Start | AskForReview | NewGame | Save | Point | Arrange | Fill;
}

export interface Ending {
  heading: string;
  lines: Array<string>;
  next: string;
  unsolved: boolean;
  actions: Array<Action>;
}

export interface Score {
  names: string;
  round: number;
  total: number;
}

export interface Summary {
  heading: string;
  text: string;
  scores: Array<Score>;
  goal: string;
  canDeal: boolean;
}

export interface Played {
  address: string;
  card: string;
  before: string;
  after: string;
  words: string;
  legal: boolean;
}

export interface Row {
  kind: "turn" | "or" | "heading";
  label: string;
  address: string;
  moves: Array<Played>;
}

export interface CoachHint {
  label: string;
  text: string;
  actions: Array<Action>;
  card: string | null;
  arrows: Array<Arrow>;
}

export interface Chart {
  svg: string;
  at: number;
}

export interface Working {
  label: string;
  done: number;
  steps: number;
}

export interface CoachView {
  theme: string;
  tutor: boolean;
  reasons: boolean;
  canHint: boolean;
  canReview: boolean;
  canAnalyse: boolean;
  hint: CoachHint | null;
  warning: string | null;
  reason: string;
  lesson: Action | null;
  working: Working | null;
  chart: Chart | null;
}

export interface FieldOption {
  value: string;
  label: string;
}

export interface Field {
  name: string;
  kind: "text" | "area" | "check" | "select";
  label: string;
  value: string;
  options: Array<FieldOption>;
}

export interface Worksheet {
  heading: string;
  help: string;
  palette: Array<string>;
  rows: Array<Array<Field>>;
  actions: Array<Action>;
  error: string;
}

export interface OutlineRow {
  name: string;
  kind: string;
  label: string;
  depth: number;
  problem: string;
}

export interface Editor {
  outline: Array<OutlineRow>;
  selected: string;
  adds: Array<Action>;
  tools: Array<Action>;
  form: Worksheet;
  previews: Record<string, string>;
  canRedo: boolean;
  canPreview: boolean;
  canExport: boolean;
  worksheet: Worksheet | null;
}

export interface Ranked {
  label: string;
  tags: Array<string>;
  printed: string;
  cost: string;
  verdict: "best" | "about-as-good" | "a-little-worse" | "clearly-worse";
  text: string;
  lesson: Action | null;
  arrows: Array<Arrow>;
  tryIt: Action | null;
}

export interface AnalysisView {
  note: string;
  choices: Array<Ranked>;
  opened: number;
  mistakes: Array<Action>;
  actions: Array<Action>;
  worksheet: Worksheet | null;
}

export interface Opponent {
  bot: string;
  label: string;
  chosen: boolean;
}

export interface Can {
  back: boolean;
  forward: boolean;
  undo: boolean;
  rejoin: boolean;
}

export interface DemoView {
  caption: string;
  fan: number;
  letters: number;
}

export interface TableView {
  kind: "table";
  genre: "lesson" | "game" | "review" | "puzzles" | "analysis" | "demo";
  title: string;
  caption: string;
  board: CardsView;
  screen: ScreenView;
  marks: Array<Mark>;
  status: Status;
  attempt: Attempt;
  ending: Ending | null;
  summary: Summary | null;
  can: Can;
  coach: CoachView;
  editor: Editor | null;
  analysis: AnalysisView | null;
  demo: DemoView | null;
  opponents: Array<Opponent>;
  botIsDue: boolean;
  botFault: string | null;
  away: string;
  previewing: boolean;
}

export interface Stop {
  name: string;
  title: string;
  chapter: string;
  card: string;
  progress: string;
  state: "new" | "begun" | "ended" | "done";
}

export interface Tab {
  name: string;
  label: string;
  badge: number;
}

export interface Rival {
  bot: string;
  name: string;
  about: string;
  record: string;
}

export interface PlayTab {
  rivals: Array<Rival>;
  newGame: NewGame;
}

export interface Habit {
  lesson: string;
  title: string;
  text: string;
  share: number;
}

export interface PractiseTab {
  due: string;
  isDue: boolean;
  chartHeading: string;
  chart: string;
  lines: Array<string>;
  habitsHeading: string;
  habits: Array<Habit>;
}

export interface Heap {
  cards: Array<string>;
  label: string;
}

export interface RuleCard {
  name: string;
  title: string;
  text: string;
  origin: "printed" | "inferred" | "house";
  heaps: Array<Heap>;
  legal: boolean | null;
  caption: string;
  also: string;
}

export interface RulesPart {
  heading: string;
  cards: Array<RuleCard>;
}

export interface RulesTab {
  fillers: Array<string>;
  synonyms: Array<Array<string>>;
  parts: Array<RulesPart>;
}

export interface MapView {
  kind: "map";
  title: string;
  progress: string;
  stops: Array<Stop>;
  next: string;
  isForClass: boolean;
  learner: string;
  tabs: Array<Tab>;
  tab: string;
  play: PlayTab | null;
  practise: PractiseTab | null;
  rules: RulesTab | null;
  working: Working | null;
  isReviewing: boolean;
}

export interface Onward {
  name: string;
  title: string;
}

export interface CourseLinks {
  entry: string;
  title: string;
  next: Onward | null;
  isForClass: boolean;
}

export interface Flight {
  kind: "move" | "complete" | "draw" | "reshuffle";
  card: string;
  source: string;
  target: string;
  cards: number;
}

export interface Offer {
  key: string;
  text: string;
  label: string;
  at: number;
}

export interface Kept {
  key: string;
  title: string;
  about: string;
  at: number;
  canDelete: boolean;
  canReview: boolean;
}

export interface Unsaved {
  text: string;
  file: string;
}

export interface RuleInForce {
  id: string;
  title: string;
  origin: "printed" | "inferred" | "house";
  text: string;
}

export interface Options {
  stock_size: number | null;
  teams: boolean;
  match_points: number;
  building_piles: number;
  partner_piles: boolean;
  discard_wilds: boolean;
  recycle_discards: boolean;
}

export interface Details {
  rows: Array<Row>;
  previews: Record<string, Record<string, Status>>;
  rules: Array<RuleInForce>;
  options: Options | null;
  bots: Array<Opponent>;
  odds: Array<string>;
  themes: Array<FieldOption>;
  saveAs: string;
  saveOther: string;
  learner: string;
  earned: string;
  position: string;
}

export interface Speech {
  language: string;
  labels: Record<string, string>;
  languages: Record<string, string>;
}

export interface Download {
  name: string;
  text: string;
}

export interface Reply {
  token: string | null;
  failed: boolean;
  notice: string | null;
  confirm: string | null;
  file: Download | null;
}

export interface PersonRow {
  number: number;
  name: string;
  progress: string;
}

export interface PeopleView {
  name: string;
  isNamed: boolean;
  areSeveral: boolean;
  settings: string;
  choices: Array<PersonRow>;
}

export interface MenuCommand {
  kind: "command";
  label: string;
  detail: string;
  command: Record<string, string | number | boolean>;
}

export interface PageItem {
  kind: "page";
  name: "solution" | "new-game" | "coach" | "rules" | "autoplay" | "save" | "kept" | "settings" | "next-learner" | "read-all" | "large-text" | "language" | "hand-in" | "forget" | "paste-position";
}

export interface Frame {
  view: TableView | MapView;
  menu: Array<MenuCommand | PageItem>;
  revision: number;
  atRest: boolean;
  flights: Array<Flight>;
  reply: Reply;
  details: Details | null;
  offer: Offer | null;
  kept: Array<Kept> | null;
  unsaved: Unsaved | null;
  trouble: string;
  isCrowded: boolean;
  people: PeopleView | null;
  course: CourseLinks | null;
}

export interface Press {
  do: "first" | "back" | "forward" | "autoplay" | "last" | "rejoin" | "unsolved" | "pass" | "undo" | "unveil" | "bot" | "retry-bot" | "stand-in" | "skip-bots" | "next-round" | "hint" | "solution" | "take-back" | "retry" | "rethink" | "play-anyway" | "work-on" | "leave" | "add-text" | "add-move" | "add-exercise" | "add-question" | "add-number" | "add-scene" | "add-refusal" | "add-picture" | "move-up" | "move-down" | "copy" | "remove" | "promote" | "as-text" | "put-back" | "redo" | "preview" | "lay-out" | "clear" | "finish" | "cancel" | "new-lesson" | "start-again" | "same-cards" | "discard" | "forget" | "map" | "analyse" | "earlier-mistake" | "later-mistake" | "play-on" | "due" | "make-room" | "ask-who";
}

export interface Clock {
  utcOffset?: number;
}

export interface Hello {
  utcOffset?: number;
  do: "hello";
}

export interface PickPerson {
  do: "choose-person" | "remove-person";
  number: number;
}

export interface AddPerson {
  do: "add-person";
  name: string;
  earlier: string;
}

export interface RenamePerson {
  do: "rename-person";
  number: number;
  name: string;
}

export interface Rest {
  do: "rest";
  panel: string;
}

export interface Seek {
  do: "seek";
  index: number;
}

export interface SeekOnChart {
  do: "chart";
  percent: number;
}

export interface GoTo {
  do: "goto";
  address: string;
}

export interface Drop {
  do: "play" | "why-not";
  source: string;
  target: string;
}

export interface Paste {
  do: "paste" | "play-from";
  text: string;
}

export interface Give {
  do: "answer";
  given: Array<string>;
}

export interface Switch {
  do: "tutor" | "reasons" | "edit";
  on: boolean;
}

export interface Choose {
  do: "opponent" | "study" | "resume" | "review-kept" | "delete" | "open" | "tab" | "try-rule" | "select" | "export" | "hand-in" | "language";
  name: string;
}

export interface Practise {
  do: "practice";
  name: string;
  theme: string;
}

export interface Start {
  do: "start";
  bot: string;
  short: boolean;
}

export interface AskForReview {
  do: "review";
  seat: number;
}

export interface Player {
  name: string;
  bot: string;
}

export interface NewGame {
  do: "new-game";
  players: Array<Player>;
  rules: Options;
  first: number | "cut";
}

export interface Save {
  do: "save";
  name: string;
  other: boolean;
}

export interface Fill {
  do: "fill";
  item: string;
  name: string;
  text: string;
}

export interface Point {
  do: "point";
  item: string;
  name: string;
  before: string;
  words: string;
  target: string;
}

export interface Arrange {
  do: "arrange";
  name: string;
  after: string;
}

export interface Message {
  command: Press | Hello | PickPerson | AddPerson | RenamePerson | Rest | Seek | SeekOnChart | GoTo | Drop | Paste | Give | Switch | Choose | Practise | Start | AskForReview | NewGame | Save | Point | Arrange | Fill;
  token: string;
  revision: number;
  sure: boolean;
}

export interface Verdict {
  right: boolean;
  heading: string;
  html: string;
}

export interface ExerciseView {
  kind: "exercise";
  title: string;
  html: string;
}

export interface NumberView {
  kind: "number";
  title: string;
  html: string;
  keys: "decimal" | "text";
}

export interface ChoiceView {
  kind: "question" | "ticks";
  title: string;
  html: string;
  choices: Array<string>;
}

export interface Stamp {
  order: number;
  at: string;
}

export interface Placed {
  of?: Array<string>;
}

export interface TaskKey {
  of?: Array<string>;
  id: string;
  version: string;
}

export interface DeedExtras {
  of?: Array<string>;
  given?: Array<string>;
  outcome?: string;
  rule?: string;
  lesson?: string;
  withdrawn?: string;
  wasSolved?: boolean;
}

export interface Deed {
  order: number;
  at: string;
  of?: Array<string>;
  given?: Array<string>;
  outcome?: string;
  rule?: string;
  lesson?: string;
  withdrawn?: string;
  wasSolved?: boolean;
  kind: "deed";
  task: string;
  version: string;
  did: "try" | "hint" | "reveal" | "solution" | "skip" | "restart" | "finish" | "foul";
}

export interface AskedTask {
  of?: Array<string>;
  id: string;
  version: string;
  name: string;
  kind: string;
  cards: string;
  wording: string;
  answers: Array<string>;
  isGraded: boolean;
}

export interface AskedLesson {
  id: string;
  edition: string;
  title: string;
  key: TaskKey;
  tasks: Array<AskedTask>;
}

export interface Lesson {
  order: number;
  at: string;
  id: string;
  edition: string;
  title: string;
  key: TaskKey;
  tasks: Array<AskedTask>;
  kind: "lesson";
}

export interface Bookmark {
  screen: string;
  cards: string;
  tries: Array<string>;
  ended: boolean;
}

export interface KeptPlace {
  order: number;
  at: string;
  screen: string;
  cards: string;
  tries: Array<string>;
  ended: boolean;
  kind: "place";
}

export interface HabitFigures {
  chances: number;
  missed: number;
  cost: number;
}

export interface Figures {
  turns: number;
  lost: number;
  luck: number;
  habits: Record<string, HabitFigures>;
  mistakes: Array<number>;
}

export interface RoundExtras {
  figures?: Figures;
}

export interface Round {
  order: number;
  at: string;
  figures?: Figures;
  kind: "round";
  name: string;
  seat: number;
  opponents: Array<string>;
  won: boolean;
  helped: Array<number>;
  start: string;
  moves: string;
}

export interface DocumentName {
  by: "name" | "file" | "lesson" | "arguments" | "course";
  value: string;
}

export interface Line {
  moves?: string;
  round?: string;
}

export interface Standing {
  players: Array<string>;
  scores: Array<number>;
  stocks: Array<number>;
  isScored: boolean;
}

export interface KeptFile {
  path: string;
  text: string;
  data: string;
}

export interface ReviewVisit {
  kind: "review";
  cards: string;
  seat: number;
}

export interface PuzzlesVisit {
  kind: "puzzles";
  text: string;
}

export interface LessonVisit {
  kind: "lesson";
  name: string;
}

export interface WrittenReview {
  of: ReviewVisit;
  text: string;
}

export interface Left {
  address?: string;
  editing?: boolean;
  tutor?: boolean;
  reasons?: boolean;
  visit?: ReviewVisit | PuzzlesVisit | LessonVisit;
  reviews?: Array<WrittenReview>;
  helped?: Array<Array<number>>;
  uncounted?: boolean;
}

export interface DocumentExtras {
  file?: KeptFile;
  ofFile?: boolean;
  isCopy?: boolean;
}

export interface KeptDocument {
  order: number;
  at: string;
  file?: KeptFile;
  ofFile?: boolean;
  isCopy?: boolean;
  kind: "document";
  name: DocumentName;
  began: Array<string>;
  content: string;
  isBlank: boolean;
  title: string;
  standing: Standing;
  text: string;
  lines: Array<Line>;
  left: Left;
}

export interface LaidOut {
  order: number;
  at: string;
  kind: "layout";
  position: string;
}

export interface Setting {
  order: number;
  at: string;
  kind: "setting";
  language: string;
  insteadOf: string;
}

export interface Person {
  order: number;
  at: string;
  kind: "person";
  name: string;
  id: string;
}

export interface HandingExtras {
  lessons?: Array<string>;
}

export interface HandedIn {
  order: number;
  at: string;
  lessons?: Array<string>;
  kind: "hand-in";
  learner: string;
}

export interface Deletion {
  order: number;
  at: string;
  kind: "deletion";
}

export interface Scope {
  title: string;
  lessons: Array<AskedLesson>;
}

export interface HandIn {
  kind: "skipbo-hand-in";
  format: number;
  learner: string;
  title: string;
  tasks: Array<TaskKey>;
  items: Record<string, Deed | Lesson | KeptPlace | Round | KeptDocument | LaidOut | Setting | Person | HandedIn | Deletion>;
}

export interface RecordedPlay {
  source: string;
  target: string;
  logged: string;
  flights: Array<Flight>;
  status: Status;
  preview: string;
  verdict: Verdict | null;
  leadsTo: number | CardsView;
}

export interface Spot {
  board: CardsView;
  move: Help | null;
  solution: Help | null;
  plays: Array<RecordedPlay>;
  targets: Array<string>;
  refusals: Record<string, Array<number | null>>;
}

export interface RecordedTurn {
  hints: Array<Help>;
  spots: Array<Spot>;
  refusals: Array<Status>;
  logged: Record<string, string>;
  tooLarge: string;
}

export interface RecordedAnswer {
  given: Array<string>;
  verdict: Verdict;
}

export interface RecordedSpan {
  low: number;
  high: number;
  verdict: Verdict;
}

export interface RecordedNumber {
  pattern: string;
  spans: Array<RecordedSpan>;
}

export interface RecordedTask {
  key: TaskKey;
  exercise: RecordedTurn | null;
  answers: Array<RecordedAnswer>;
  number: RecordedNumber | null;
  unreadable: string;
  points: Array<number>;
  tries: number;
}

export interface RecordedScreen {
  view: TableView;
  menu: Array<MenuCommand | PageItem>;
  rules: Array<RuleInForce>;
  rows: Array<Row>;
  key: string;
  cards: string;
  flights: Array<Flight>;
  task: number | null;
  firstMoves: RecordedTurn | null;
  marks: Array<number>;
  charted: boolean;
  previous: number;
  next: number;
  back: number;
  forward: number;
  parent: number | null;
  fork: number | null;
}

export interface Recording {
  lesson: TaskKey;
  asked: AskedLesson | null;
  screens: Array<RecordedScreen>;
  tasks: Array<RecordedTask>;
  endings: Array<Ending>;
  firstTries: Array<Array<string>>;
  pointsLine: string;
}

export interface RecordedStop {
  lesson: TaskKey;
  tasks: Array<TaskKey>;
  progress: Array<string>;
}

export interface RecordedMap {
  view: MapView;
  menu: Array<MenuCommand | PageItem>;
  stops: Array<RecordedStop>;
  progress: Array<string>;
}

export interface Live {
  text: string;
  course: string;
  first: Frame;
  cdn: string;
  worker: string;
}

export interface ForgettingWords {
  question: string;
  ofPerson: string;
  doneOfPerson: string;
  unsent: string;
  inDoubt: string;
  button: string;
  done: string;
}

export interface PeopleWords {
  unnamed: string;
  progress: string;
  noName: string;
  taken: string;
  gone: string;
  question: string;
  button: string;
}

export interface Sharing {
  forgetting: ForgettingWords;
  words: PeopleWords;
  lessons: Array<AskedLesson>;
}

export interface ScoredTask {
  of?: Array<string>;
  id: string;
  version: string;
  points: Array<number>;
  tries: number;
}

export interface HandingIn {
  title: string;
  scored: Array<ScoredTask>;
  earned: string;
  whose: string;
  noName: string;
  question: string;
  button: string;
  done: string;
}

export interface PageData {
  art: string;
  speech: Speech;
  course: CourseLinks | null;
  sharing: Sharing | null;
  handingIn: HandingIn | null;
  recording: Recording | null;
  map: RecordedMap | null;
  live: Live | null;
}

export interface Storage {
  items: Record<string, Deed | Lesson | KeptPlace | Round | KeptDocument | LaidOut | Setting | Person | HandedIn | Deletion>;
  earlier: Record<string, unknown>;
}

export interface PageAnswer {
  frame: Frame;
  changes: Record<string, Deed | Lesson | KeptPlace | Round | KeptDocument | LaidOut | Setting | Person | HandedIn | Deletion>;
  dropped: Array<string>;
  upgraded: Array<string>;
  isCleared: boolean;
  file: Download | null;
  speech: Speech;
}

export interface PackagedTask {
  of?: Array<string>;
  id: string;
  version: string;
  points: Array<number>;
  tries: number;
  codes: Array<string>;
}

export interface PackagedLesson {
  page: string;
  key: TaskKey;
  codes: Array<string>;
  screens: Record<string, Array<string>>;
  tasks: Array<PackagedTask>;
}

export interface Package {
  start: string;
  lessons: Array<PackagedLesson>;
}

export type TaskView = ExerciseView | NumberView | ChoiceView;

export type Command = Press | Hello | PickPerson | AddPerson | RenamePerson | Rest | Seek | SeekOnChart | GoTo | Drop | Paste | Give | Switch | Choose | Practise | Start | AskForReview | NewGame | Save | Point | Arrange | Fill;

export type MenuItem = MenuCommand | PageItem;

export type Item = Deed | Lesson | KeptPlace | Round | KeptDocument | LaidOut | Setting | Person | HandedIn | Deletion;

export type Visit = ReviewVisit | PuzzlesVisit | LessonVisit;

export type Label =
  | "target"
  | "top"
  | "discard"
  | "stock"
  | "hand"
  | "partner"
  | "with"
  | "winner"
  | "score"
  | "draw"
  | "completed"
  | "needs"
  | "shared"
  | "pass-screen"
  | "unveil"
  | "pass"
  | "my-seat"
  | "wild"
  | "wild-as"
  | "one-card"
  | "cards"
  | "build-pile"
  | "discard-pile"
  | "hand-card"
  | "face-down"
  | "draw-pile"
  | "completed-pile"
  | "stock-shows"
  | "is-empty"
  | "shows"
  | "shows-more"
  | "build-shows"
  | "build-empty"
  | "picked"
  | "picked-stuck"
  | "your-hand"
  | "empty"
  | "piles-need"
  | "locked"
  | "demo"
  | "demo-again"
  | "demo-watch"
  | "demo-play-on"
  | "discards"
  | "copy-position"
  | "copy-position-is"
  | "copy"
  | "copied"
  | "paste-position"
  | "position-text"
  | "move"
  | "solution"
  | "progress"
  | "of"
  | "controls"
  | "map"
  | "to-edit"
  | "first"
  | "last"
  | "next-lesson"
  | "skip"
  | "next-mistake"
  | "go-on"
  | "forward"
  | "pause"
  | "play-on"
  | "retry"
  | "take-back"
  | "undo"
  | "done"
  | "rejoin"
  | "next-move"
  | "why-not"
  | "hint"
  | "cancel"
  | "ok"
  | "back"
  | "easy"
  | "medium"
  | "hard"
  | "review-player"
  | "five-puzzles"
  | "puzzle-theme"
  | "wait"
  | "rethink"
  | "play-anyway"
  | "why"
  | "tutor"
  | "reasons"
  | "review-with"
  | "new-puzzles"
  | "review-later"
  | "odds"
  | "printed-rule"
  | "inferred-rule"
  | "house-rule"
  | "teams"
  | "partner_piles"
  | "building_piles"
  | "discard_wilds"
  | "recycle_discards"
  | "usual"
  | "person"
  | "cut"
  | "stock-size"
  | "match-points"
  | "deal"
  | "seats"
  | "who-starts"
  | "short-game"
  | "game-stays"
  | "seat-name"
  | "seat-player"
  | "bot"
  | "dismiss"
  | "table"
  | "retry-bot"
  | "stand-in"
  | "rewound"
  | "rewound-watch"
  | "to-now"
  | "notes"
  | "your-answer"
  | "solved"
  | "check"
  | "outline"
  | "kind-text"
  | "kind-notation"
  | "kind-question"
  | "kind-number"
  | "kind-exercise"
  | "now-point"
  | "redo"
  | "preview"
  | "export"
  | "export-page"
  | "export-page-is"
  | "export-handout"
  | "export-handout-is"
  | "export-package"
  | "export-package-is"
  | "no-points"
  | "save"
  | "bin"
  | "moves"
  | "leave-full"
  | "full"
  | "menu"
  | "hand-in"
  | "opponent"
  | "round"
  | "total"
  | "result"
  | "next-round"
  | "new-game"
  | "unsolved"
  | "start-again"
  | "next"
  | "start-with"
  | "go-on-with"
  | "course-done"
  | "Slow"
  | "Normal"
  | "Fast"
  | "Instant"
  | "show-solution"
  | "coach"
  | "rules"
  | "help"
  | "autoplay"
  | "kept"
  | "none-kept"
  | "open"
  | "delete"
  | "discard-changes"
  | "same-cards"
  | "settings"
  | "short"
  | "long"
  | "with-friends"
  | "analyse"
  | "choice-count"
  | "learner-sees"
  | "analyse-position"
  | "your-games"
  | "all-games"
  | "review"
  | "lesson"
  | "puzzles"
  | "start"
  | "search"
  | "not-found"
  | "print"
  | "try-it"
  | "forget"
  | "speed"
  | "read-aloud"
  | "stop-reading"
  | "read-all"
  | "large-text"
  | "no-voice"
  | "online-voice"
  | "voice-failed"
  | "said-star"
  | "said-fraction"
  | "said-power"
  | "said-choose"
  | "language"
  | "key-hand"
  | "key-hand-does"
  | "key-stock"
  | "key-stock-does"
  | "key-build"
  | "key-build-does"
  | "key-discard"
  | "key-discard-does"
  | "key-partner"
  | "key-partner-does"
  | "key-escape"
  | "key-escape-does"
  | "key-arrows"
  | "key-arrows-does"
  | "key-step"
  | "key-step-does"
  | "key-ends"
  | "key-ends-does"
  | "key-main"
  | "key-main-does"
  | "key-undo"
  | "key-undo-does"
  | "key-autoplay"
  | "key-autoplay-does"
  | "key-read"
  | "key-read-does"
  | "key-panels"
  | "key-panels-does"
  | "origins"
  | "how"
  | "file-name"
  | "my-game"
  | "my-lesson"
  | "your-work"
  | "close"
  | "next-learner"
  | "next-learner-is"
  | "work-of"
  | "who"
  | "is-playing"
  | "someone-new"
  | "persons-name"
  | "earlier-name"
  | "work-stays"
  | "change-person"
  | "remove"
  | "make-room"
  | "your-name"
  | "sure"
  | "rules-here"
  | "how-title"
  | "kernel-waiting"
  | "kernel-lost"
  | "no-place"
  | "live-starting"
  | "live-thinking"
  | "live-stopped"
  | "live-failed"
  | "live-offline"
  | "storage-full"
  | "storage-crowded"
  | "storage-way-out"
  | "storage-newer"
  | "platform-newer"
  | "storage-forbidden"
  | "platform-silent"
  | "platform-missing";
