/** Looks up a recorded task's verdict. A typed number is read as in lessons/tasks/number.py. */

import type { RecordedTask, Verdict } from "../protocol";
import { Attempt } from "./attempt";

/** Of a try in the log. Undefined if the recording does not know it. */
export function outcomeOf(task: RecordedTask, given: string[]): string | undefined {
  if (!task.exercise) {
    const verdict = verdictFor(task, given);
    return verdict && (verdict.right ? "solved" : "lost");
  }
  const attempt = new Attempt(task.exercise);
  for (const logged of given) {
    if (attempt.last?.verdict) return "open"; // an earlier try has decided it
    if (!attempt.followLogged(logged)) return undefined;
  }
  const verdict = attempt.last?.verdict;
  return !verdict ? "open" : verdict.right ? "solved" : "lost";
}

export function verdictFor({ answers, number }: RecordedTask, given: string[]): Verdict | undefined {
  if (!number) return answers.find((known) => known.given.join() === given.join())?.verdict;
  const typed = (given[0] ?? "")
    .replace(/[¼-¾⅐-⅞]/g, (sign) => ` ${sign.normalize("NFKC")}`)
    .replace(/[！-～]/g, (sign) => sign.normalize("NFKC"))
    .replaceAll("。", ".")
    .toLowerCase();
  const [, sign, whole, digits, exponent = "", divisor, percent] = new RegExp(number.pattern).exec(typed) ?? [];
  const part = Number(digits?.replace(/\s/g, "").replace(",", ".") + exponent) / Number(divisor ?? 1);
  const size = (Number(whole ?? 0) + part) / (percent ? 100 : 1);
  const value = sign && sign !== "+" ? -size : size;
  return number.spans.find(({ low, high }) => low <= value && value <= high)?.verdict;
}
