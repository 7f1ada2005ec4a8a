/** Looks up a recorded question's verdict. A typed number is read as in lessons/tasks/number.py. */

import type { RecordedTask, Verdict } from "../protocol";

export function verdictFor({ answers, number }: RecordedTask, given: string[]): Verdict | undefined {
  if (!number) return answers.find((known) => known.given.join() === given.join())?.verdict;
  const typed = (given[0] ?? "").replace(/[¼-¾⅐-⅞]/g, (sign) => ` ${sign.normalize("NFKC")}`).toLowerCase();
  const [, sign, whole, digits, divisor, percent] = new RegExp(number.pattern).exec(typed) ?? [];
  const part = Number(digits?.replace(/\s/g, "").replace(",", ".")) / Number(divisor ?? 1);
  const size = (Number(whole ?? 0) + part) / (percent ? 100 : 1);
  const value = sign && sign !== "+" ? -size : size;
  return number.spans.find(({ low, high }) => low <= value && value <= high)?.verdict;
}
