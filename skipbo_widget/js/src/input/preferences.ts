/** What a person has chosen for this browser. It holds for every table in it. */

import { type Preferences, SPEEDS, type Speed, type Surface } from "../context";

const PREFIX = "skipbo-widget-";
/** A sandboxed page has no storage, and there a choice lasts as long as the page. */
const unstored = new Map<string, string>();

function stored(name: keyof Preferences): string {
  try {
    return unstored.get(name) ?? localStorage.getItem(PREFIX + name) ?? "";
  } catch {
    return "";
  }
}

export const preferences = (): Preferences => ({
  speed: stored("speed") in SPEEDS ? (stored("speed") as Speed) : "Normal",
  largeText: stored("largeText") === "true",
  readsAll: stored("readsAll") === "true",
});

export function prefer<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void {
  try {
    localStorage.setItem(PREFIX + name, String(value));
  } catch {
    unstored.set(name, String(value));
  }
  dispatchEvent(new CustomEvent("skipbo-preference", { detail: { [name]: value } }));
}

/** Each widget has its own copy of this module, so the tables of a notebook hear of a choice by an event. */
export function followPreferences({ context }: Surface, signal: AbortSignal): void {
  addEventListener("skipbo-preference", (event) => context().set((event as CustomEvent).detail), { signal });
}
