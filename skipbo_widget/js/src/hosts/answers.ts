/** Looks up a recorded question's verdict. A typed number is read as in lessons/tasks/number.py. */

import type { RecordedTask, Verdict } from "../protocol";

export function verdictFor({ answers, number }: RecordedTask, given: string[]): Verdict | undefined {
  if (!number) return answers.find((known) => known.given.join() === given.join())?.verdict;
  const [, sign, digits, divisor, percent] = new RegExp(number.pattern).exec(given[0] ?? "") ?? [];
  const size = Number(digits?.replace(",", ".")) / Number(divisor ?? 1) / (percent ? 100 : 1);
  const value = sign && sign !== "+" ? -size : size;
  return number.spans.find(({ low, high }) => low <= value && value <= high)?.verdict;
}
