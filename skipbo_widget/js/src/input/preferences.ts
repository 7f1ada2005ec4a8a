/** What a person has chosen in this browser. It holds for each of their tables in it. */

import { type Preferences, SPEEDS, type Speed, type Surface } from "../context";
import type { Frame } from "../protocol";

/** A sandboxed page has no storage, and there a choice lasts as long as the page. */
const unstored = new Map<string, string>();

/** The first person shares theirs with the tables that belong to nobody. */
const prefixFor = ({ people }: Frame) => `skipbo-widget-${people?.settings ? `${people.settings}-` : ""}`;

function stored(key: string): string {
  try {
    return unstored.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

export function preferences(frame: Frame): Preferences {
  const prefix = prefixFor(frame);
  const speed = stored(`${prefix}speed`);
  return {
    speed: speed in SPEEDS ? (speed as Speed) : "Normal",
    largeText: stored(`${prefix}largeText`) === "true",
    readsAll: stored(`${prefix}readsAll`) === "true",
  };
}

export function prefer<Name extends keyof Preferences>(frame: Frame, name: Name, value: Preferences[Name]): void {
  const prefix = prefixFor(frame);
  try {
    localStorage.setItem(prefix + name, String(value));
  } catch {
    unstored.set(prefix + name, String(value));
  }
  dispatchEvent(new CustomEvent("skipbo-preference", { detail: { prefix, change: { [name]: value } } }));
}

/** Each widget has its own copy of this module, so the tables of a notebook hear of a choice by an event. */
export function followPreferences({ context }: Surface, signal: AbortSignal): void {
  const follow = (event: Event) => {
    const { prefix, change } = (event as CustomEvent).detail;
    if (prefix === prefixFor(context().frame)) context().set(change);
  };
  addEventListener("skipbo-preference", follow, { signal });
}
