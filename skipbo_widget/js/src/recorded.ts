/** A host that looks frames up in a recording. It keeps the learner's place and progress, and knows no rule. */

import { Attempt } from "./attempt";
import type { Exercise, Frame, Question, StoryItem } from "./frame";
import type { Command, Host } from "./link";
import type { Recording, Step } from "./recording";

interface Work {
  solved: boolean;
  passedOver: boolean;
  hints: number;
  answers: Set<number>;
}

const tasksOf = ({ frame }: Step) => frame.story.filter((item): item is Exercise | Question => item.kind !== "prose");

export class RecordedHost implements Host {
  readonly isRecorded = true;
  readonly #steps: Step[];
  readonly #work = new Map<string, Work>();
  #at = 0;
  #attempt: Attempt | null = null;
  #revision = 0;
  #frame: Frame;
  #onFrame = () => {};

  constructor(
    readonly art: string,
    recording: Recording,
  ) {
    this.#steps = recording.steps;
    this.#goTo(0);
    this.#frame = this.#draw(null, null, false);
  }

  frame(): Frame {
    return this.#frame;
  }

  listen(onFrame: () => void): () => void {
    this.#onFrame = onFrame;
    return () => {
      this.#onFrame = () => {};
    };
  }

  send(command: Command): void {
    queueMicrotask(() => {
      const [from, moves] = [this.#at, this.#attempt?.plays.length ?? 0];
      const notice = this.#obey(command) ?? null;
      const played = (this.#attempt?.plays.length ?? 0) - moves;
      const steppedOn = this.#at === from ? played === 1 : this.#step.before === from && !moves;
      if (this.#at !== from || played) this.#revision++;
      this.#frame = this.#draw(String(command.token), notice, steppedOn);
      this.#onFrame();
    });
  }

  get #step(): Step {
    return this.#steps[this.#at] as Step;
  }

  #workOn(task: number, step = this.#at): Work {
    const key = `${step} ${task}`;
    const work = this.#work.get(key) ?? { solved: false, passedOver: false, hints: 0, answers: new Set() };
    this.#work.set(key, work);
    return work;
  }

  #isBehind(task: number): boolean {
    const { solved, passedOver } = this.#workOn(task);
    return solved || passedOver;
  }

  #obey(command: Command): string | undefined {
    const [attempt, task, { frame, fork }] = [this.#attempt, Number(command.task), this.#step];
    const actions: Record<string, () => unknown> = {
      first: () => this.#walk(-frame.step),
      back: () => (attempt?.plays.length ? attempt.takeBack() : this.#walk(-1)),
      forward: () => this.#walk(1),
      autoplay: () => this.#walk(1),
      last: () => this.#walk(frame.lastStep - frame.step),
      step: () => this.#walk(Number(command.step) - frame.step),
      chart: () => this.#walk(Number(command.step) - frame.step),
      goto: () => this.#goTo(Number(command.id)),
      return: () => this.#goTo(fork ?? this.#at),
      undo: () => attempt?.takeBack(),
      "take-back": () => attempt?.takeBack(),
      retry: () => this.#begin(task),
      continue: () => this.#leave(task),
      answer: () => this.#answer(task, Number(command.choice)),
      hint: () => attempt && this.#hint(attempt),
      solution: () => attempt && Object.assign(attempt, { help: "solution" }),
    };
    actions[command.do]?.();
    if (!["play", "pass"].includes(command.do) || !attempt) return undefined;
    const known = attempt.play(command.source as string | undefined, command.target as string | undefined);
    if (attempt.outcome === "solved") this.#workOn(attempt.task).solved = true;
    return known || attempt.outcome !== "open" ? undefined : "That card cannot go there.";
  }

  #walk(steps: number): void {
    let at = this.#at;
    for (let left = Math.abs(steps); left > 0; left--) at = this.#steps[at]?.[steps > 0 ? "after" : "before"] ?? at;
    this.#goTo(at);
  }

  /** Tasks that are stepped past no longer hide the text after them. */
  #goTo(target: number): void {
    const from = this.#step.frame.step;
    for (let step = this.#steps[target] as Step; step.frame.step > from; step = this.#steps[step.before] as Step) {
      for (const { task } of tasksOf(this.#steps[step.before] as Step))
        this.#workOn(task, step.before).passedOver = true;
    }
    this.#at = target;
    const tasks = tasksOf(this.#step);
    this.#begin(tasks.find(({ task }) => !this.#isBehind(task))?.task ?? tasks.length - 1);
  }

  #begin(task: number): void {
    const recorded = this.#step.exercises[task];
    this.#attempt = recorded ? new Attempt(task, recorded) : null;
  }

  #leave(task: number): void {
    const [step, seenAll] = [this.#step, this.#isBehind(task)];
    const item = tasksOf(step)[task];
    this.#workOn(task).passedOver = true;
    this.#walk(item === step.frame.story.at(-1) || (seenAll && item === tasksOf(step).at(-1)) ? 1 : 0);
  }

  #answer(task: number, choice: number): void {
    const [work, question] = [this.#workOn(task), tasksOf(this.#step)[task] as Question];
    work.answers.add(choice);
    work.solved ||= question.choices[choice]?.right === true;
    if (!this.#attempt?.plays.length) this.#walk(0);
  }

  #hint(attempt: Attempt): void {
    const [work, exercise] = [this.#workOn(attempt.task), tasksOf(this.#step)[attempt.task] as Exercise];
    if (work.hints < exercise.hints.length) work.hints++;
    else attempt.help = "next";
  }

  #story(): StoryItem[] {
    const [items, attempt]: [StoryItem[], Attempt | null] = [[], this.#attempt];
    for (const item of this.#step.frame.story) {
      if (item.kind === "prose") {
        items.push(item);
        continue;
      }
      if (attempt?.plays.length && item.task > attempt.task) break;
      const { answers, hints, solved } = this.#workOn(item.task);
      const canSkip = !this.#isBehind(item.task);
      if (item.kind === "question") {
        const choices = item.choices.map((choice, index) => (answers.has(index) ? choice : { ...choice, right: null }));
        items.push({ ...item, canSkip, choices });
      } else {
        const active = attempt?.task === item.task ? attempt : null;
        const reply = active?.recorded.tooLarge ? { reply: active.recorded.tooLarge } : {};
        const shown = item.hints.slice(0, hints);
        items.push({ ...item, canSkip, solvedBefore: solved, hints: shown, ...active?.item(), ...reply });
      }
      if (canSkip) break;
    }
    return items;
  }

  #draw(token: string | null, notice: string | null, steppedOn: boolean): Frame {
    const frame = this.#attempt?.shown(this.#step.frame) ?? this.#step.frame;
    return {
      ...frame,
      story: this.#story(),
      events: steppedOn ? frame.events : [],
      revision: this.#revision,
      reply: { token, failed: false, exists: false },
      notice,
    };
  }
}
