/** The deeds that count on a task, whichever edition of its lesson they were done in: see work/carrying.py. */

import type { AskedLesson, Deed, TaskKey } from "../protocol";
import { type Items, logOf } from "./log";
import { type Link, type Match, match } from "./matching";

/** A deed as the log has it, and as it counts now. */
export interface Counted {
  logged: Deed;
  now: Deed;
}

const isSameKey = (one: TaskKey, other: TaskKey) =>
  one.id === other.id && one.version === other.version && one.of?.[0] === other.of?.[0];

/** A person's items, as they bear on the lessons of this site. */
export class Carrier {
  readonly #matches = new Map<AskedLesson, Match[]>();

  constructor(
    readonly items: Items,
    readonly atHand: AskedLesson[],
  ) {}

  matches(present: AskedLesson): Match[] {
    const known = this.#matches.get(present);
    if (known) return known;
    const titles = this.atHand.map(({ title }) => title);
    const cards = new Set(present.tasks.map((task) => task.cards));
    const matches = Object.values(this.items)
      .filter((item) => item.kind === "lesson")
      .filter(({ edition }) => edition !== present.edition)
      .filter(({ id, tasks }) => id === present.id || tasks.some((task) => cards.has(task.cards)))
      .map((earlier) => match(earlier, present, titles));
    this.#matches.set(present, matches);
    return matches;
  }

  /** The deeds on a task or a lesson, in their order. */
  counted(key: TaskKey, lesson = this.#lessonWith(key)): Counted[] {
    const isOfAnotherEdition = (deed: Deed) =>
      lesson && deed.lesson !== lesson.edition && this.items[`lesson ${deed.lesson}`];
    const counted = logOf(this.items, key)
      .filter((deed) => !isOfAnotherEdition(deed))
      .map((deed) => ({ logged: deed, now: deed }));
    for (const { earlier, isSameLesson, links } of lesson ? this.matches(lesson) : []) {
      const link = links.get(key.id);
      const earlierKey = link?.earlier ?? (isSameLesson && !key.id ? earlier.key : undefined);
      for (const deed of earlierKey ? this.doneIn(earlier, earlierKey) : [])
        counted.push({ logged: deed, now: link ? renumbered(deed, link) : deed });
    }
    return counted.sort((a, b) => a.logged.order - b.logged.order);
  }

  /** The deeds on a task in that very edition. */
  doneIn({ edition }: AskedLesson, { id, version }: TaskKey): Deed[] {
    return logOf(this.items, { id, version }).filter((deed) => deed.lesson === edition);
  }

  #lessonWith(key: TaskKey): AskedLesson | undefined {
    return this.atHand.find((lesson) => [lesson.key, ...lesson.tasks].some((each) => isSameKey(each, key)));
  }
}

function renumbered(deed: Deed, { earlier, answers }: Link): Deed {
  if (!(deed.given && answers.length)) return deed;
  const chosen = deed.given.map((number) => Number(number) - 1);
  const indexes = chosen.map((index) => answers[index] ?? -1).sort((a, b) => a - b);
  if (!indexes.includes(-1)) return { ...deed, given: indexes.map((index) => String(index + 1)) };
  const withdrawn = chosen.map((index) => earlier.answers[index]).join("; ");
  return { ...deed, given: undefined, withdrawn, outcome: "lost" };
}
