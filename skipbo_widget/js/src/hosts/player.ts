/** Plays a recorded lesson: see export/recording.py. It keeps a place, adds to the log, and looks the rest up. */

import { NO_DETAILS } from "../context";
import { filled, t } from "../labels";
import type { Command, Deed, Flight, RecordedScreen, RecordedTask, Recording, TableView } from "../protocol";
import { outcomeOf, verdictFor } from "./answers";
import { Attempt } from "./attempt";
import { hasFinished, placeKey } from "./log";
import { earned } from "./points";
import type { Player } from "./recorded";
import type { Shelf } from "./shelf";

export class LessonPlayer implements Player {
  readonly #recording: Recording;
  readonly #shelf: Shelf;
  #at = 0;
  #attempt: Attempt | null = null;
  #flights: Flight[] = [];

  constructor(recording: Recording, shelf: Shelf) {
    [this.#recording, this.#shelf] = [recording, shelf];
    for (const task of recording.tasks) shelf.judgeAgain(task.key, (given) => outcomeOf(task, given));
    this.#goTo(0);
    const mark = shelf.placeIn(recording.lesson);
    if (!mark) return;
    const exact = recording.screens.findIndex((screen) => screen.key === mark.screen);
    const sameCards = recording.screens.findIndex((screen) => screen.cards === mark.cards);
    this.#goTo(exact < 0 ? Math.max(0, sameCards) : exact);
    for (const logged of exact < 0 ? [] : mark.tries) if (!this.#attempt?.followLogged(logged)) break;
    if (mark.ended && this.#screen.next === this.#end) this.#goTo(this.#end);
  }

  get place(): string {
    return [this.#at, this.#attempt?.logged].join();
  }

  obey(command: Command): string | undefined {
    const [screen, played, before] = [this.#screen, this.#attempt?.played ?? 0, this.place];
    const notice = this.#carryOut(command);
    const [now, attempt] = [this.#screen, this.#attempt];
    const parent = this.#recording.screens[now.parent ?? -1];
    if (now !== screen) this.#flights = parent?.view.screen.address === screen.view.screen.address ? now.flights : [];
    else this.#flights = (attempt?.played === played + 1 && attempt.last?.flights) || [];
    if (this.place !== before) {
      const mark = { screen: now.key, cards: now.cards, tries: attempt?.logged ?? [], ended: this.#at === this.#end };
      this.#shelf.put({ [placeKey(this.#recording.lesson)]: { kind: "place", ...this.#shelf.stamp(), ...mark } });
    }
    return notice;
  }

  #carryOut(command: Command): string | undefined {
    const { screens, tasks } = this.#recording;
    const [screen, attempt] = [this.#screen, this.#at === this.#end ? null : this.#attempt];
    const { index, count } = screen.view.screen;
    switch (command.do) {
      case "first":
        return this.#walk(-index);
      case "last":
        return this.#walk(count);
      case "seek":
        return this.#walk(command.index - index);
      case "back":
        if (this.#at === this.#end) this.#at = screen.back;
        else if (attempt?.played) attempt.show(attempt.played - 1);
        else this.#goTo(screen.back);
        return;
      case "forward":
      case "autoplay":
        if (attempt && attempt.played < attempt.plays.length) return void attempt.show(attempt.played + 1);
        if (this.#task && !this.#standing(this.#task).solved) this.#log("skip");
        return this.#goTo(screen.forward);
      case "goto":
        return this.#goTo(screens.findIndex((other) => other.view.screen.address === command.address));
      case "rejoin":
        return screen.fork === null ? undefined : this.#goTo(screen.fork);
      case "unsolved": {
        const task = screen.marks.find((number) => !this.#standing(tasks[number] as RecordedTask).solved);
        return this.#goTo(screens.findIndex((other) => other.task === task));
      }
      case "chart": {
        const away = ({ view, task }: RecordedScreen) =>
          Math.abs((view.coach.chart?.at ?? 0) * 100 - command.percent) - (task === null ? 0 : 2.5);
        const [nearest] = screens.filter((other) => other.charted).sort((a, b) => away(a) - away(b));
        return this.#goTo(nearest ? screens.indexOf(nearest) : 0);
      }
      case "start-again":
        for (const { key } of tasks)
          if (this.#shelf.deeds(key).length) this.#shelf.add(key, "restart", this.#recording.asked);
        return this.#goTo(0);
      case "answer": {
        const verdict = this.#task && verdictFor(this.#task, command.given);
        return verdict
          ? void this.#log("try", command.given, verdict.right ? "solved" : "lost")
          : this.#task?.unreadable;
      }
      default:
        return attempt ? this.#carryOutIn(attempt, command) : undefined;
    }
  }

  #carryOutIn(attempt: Attempt, command: Command): string | undefined {
    const asked = command.do === "hint" ? this.#offer(attempt) : command.do === "solution" ? command.do : null;
    if (command.do === "play" || command.do === "pass") {
      const made = "source" in command ? attempt.play(command.source, command.target) : attempt.play("", "");
      if (!made) return t("no-place");
      this.#log("try", made.given, made.outcome);
    }
    if (command.do === "retry") attempt.show(0);
    if (command.do === "undo" && attempt.played) attempt.takeBack(1);
    if (command.do === "take-back" || asked === "solution") attempt.takeBack(attempt.spot ? 0 : 1);
    if (asked) {
      this.#log(asked === "move" ? "reveal" : asked);
      [attempt.help, attempt.refusal] = [asked, null];
    }
  }

  shown(): ReturnType<Player["shown"]> {
    const [{ view: recorded, marks, rules, rows }, attempt, task] = [this.#screen, this.#attempt, this.#task];
    const standings = marks.map((number) => this.#standing(this.#recording.tasks[number] as RecordedTask));
    const view: TableView = {
      ...recorded,
      board: attempt?.board ?? recorded.board,
      marks: recorded.marks.map((mark, number) => ({ ...mark, solved: standings[number]?.solved ?? false })),
      attempt: { ...recorded.attempt, moves: attempt?.played ?? 0 },
    };
    if (view.ending) {
      const { endings, firstTries } = this.#recording;
      const ending = endings[standings.filter(({ solved }) => solved).length] ?? view.ending;
      const firsts = firstTries[standings.filter(({ firstTry }) => firstTry).length] ?? [];
      const tasks = marks.map((number) => this.#recording.tasks[number] as RecordedTask);
      const sum = tasks.reduce((sum, task) => sum + earned(this.#shelf.deeds(task.key), task), 0);
      const score = filled(this.#recording.pointsLine, { points: Number(sum.toFixed(2)) });
      view.ending = { ...ending, lines: [...ending.lines, ...firsts, score].filter(Boolean) };
      view.board = attempt?.played ? attempt.board : recorded.board;
    } else if (attempt) {
      const { spot, help, exercise, played } = attempt;
      const hint = task && exercise.hints[Math.min(this.#standing(task).hints, exercise.hints.length) - 1];
      const shown = (spot && (help === "move" || help === "solution" ? spot[help] : hint)) || null;
      const asked = Boolean(shown && help && !attempt.refusal);
      view.status = attempt.refusal ??
        attempt.last?.status ?? { ...view.status, text: exercise.tooLarge || view.status.text };
      view.can = { ...view.can, back: view.can.back || played > 0, undo: played > 0 };
      if (!task) view.can.rejoin = played > 0;
      Object.assign(view.attempt, {
        verdict: attempt.last?.verdict ?? null,
        help: shown,
        asked,
        offer: this.#offer(attempt),
      });
    } else if (task) {
      // A platform keeps only that it was solved, and not with what.
      const { tries, solved } = this.#standing(task);
      const known = tries.flatMap(({ given, outcome }) => (given?.length ? [{ given, outcome }] : []));
      const right = solved && !known.length ? task.answers.find(({ verdict }) => verdict.right) : undefined;
      const span = solved && !known.length ? task.number?.spans.find(({ verdict }) => verdict.right) : undefined;
      view.attempt.answers = right
        ? [{ given: right.given, right: true }]
        : known.map(({ given, outcome }) => ({ given, right: outcome === "solved" }));
      view.attempt.verdict = (right ?? span)?.verdict ?? verdictFor(task, known.at(-1)?.given ?? []) ?? null;
    }
    const details = { ...NO_DETAILS, rows, previews: attempt?.previews() ?? {}, rules };
    return { view, menu: this.#screen.menu, flights: this.#flights, details };
  }

  get #screen(): RecordedScreen {
    return this.#recording.screens[this.#at] as RecordedScreen;
  }

  /** A demo has no ending, and so no screen of this number. */
  get #end(): number {
    const { screens } = this.#recording;
    return screens.at(-1)?.view.ending ? screens.length - 1 : screens.length;
  }

  get #task(): RecordedTask | undefined {
    return this.#recording.tasks[this.#screen.task ?? -1];
  }

  #walk(screens: number): undefined {
    let at = this.#at;
    for (let left = Math.min(Math.abs(screens), this.#end); left > 0; left--) {
      at = this.#recording.screens[at]?.[screens > 0 ? "next" : "previous"] ?? at;
    }
    this.#goTo(at);
  }

  #goTo(at: number): undefined {
    const { screens, tasks, lesson } = this.#recording;
    if (at < 0) return;
    // The ending lies over the last screen, and a solved exercise stays on the table there.
    const under = at === this.#end ? (screens[at]?.previous ?? 0) : at;
    const stays = at === this.#end && [at, under].includes(this.#at) && this.#attempt?.last?.verdict?.right;
    const exercise = tasks[screens[under]?.task ?? -1]?.exercise ?? screens[under]?.firstMoves;
    if (stays) this.#attempt?.show(this.#attempt.played);
    else this.#attempt = exercise ? new Attempt(exercise) : null;
    this.#at = at;
    if (at === this.#end && !hasFinished(this.#shelf.deeds(lesson)))
      this.#shelf.add(lesson, "finish", this.#recording.asked);
  }

  #log(did: Deed["did"], given?: string[], outcome?: string): void {
    const task = this.#task;
    if (task) this.#shelf.add(task.key, did, this.#recording.asked, given, outcome);
  }

  /** The recorded outcomes, added up since the lesson was last started again. */
  #standing({ key }: RecordedTask) {
    const all = this.#shelf.deeds(key);
    const log = all.slice(all.findLastIndex(({ did }) => did === "restart") + 1);
    const telling = log.find(
      ({ did, outcome = "" }) => ["reveal", "solution"].includes(did) || ["solved", "lost"].includes(outcome),
    );
    return {
      solved: log.some(({ outcome }) => outcome === "solved"),
      firstTry: telling?.outcome === "solved",
      hints: log.filter(({ did }) => did === "hint" || did === "reveal").length,
      tries: log.filter(({ did }) => did === "try"),
    };
  }

  #offer({ spot, help, exercise }: Attempt): TableView["attempt"]["offer"] {
    if (!spot || !this.#task || help === "solution") return null;
    return this.#standing(this.#task).hints < exercise.hints.length ? "hint" : help === "move" ? "solution" : "move";
  }
}
