/** The page that a learning platform opens. The lessons come and go in its frame, and keep their work through it. */

import type { Store } from "./hosts/shelf";
import type { Package } from "./protocol";
import { read, standing, written } from "./scorm/state";

/** SCORM 1.2. Each answer is a text, and "true" stands for success. */
interface Api {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

function apiAbove(start: Window | null): Api | undefined {
  for (let at = start; at; at = at === at.parent ? null : at.parent) {
    try {
      const { API } = at as { API?: Api };
      if (API) return API;
    } catch {
      // a frame of another site lies between
    }
  }
}

const frame = document.querySelector("iframe") as HTMLIFrameElement;
const { start, lessons }: Package = JSON.parse(frame.dataset.package ?? "");
const found = apiAbove(window) ?? apiAbove(top?.opener);
const api = String(found?.LMSInitialize("")) === "true" ? found : undefined;
const get = (name: string) => String(api?.LMSGetValue(`cmi.${name}`) ?? "");
const began = Date.now();
const latest = lessons.find(({ page }) => page === get("core.lesson_location"))?.page ?? start;
const items = read(lessons, get("suspend_data"), latest);
let reported = "";

function send(values: Record<string, string>): void {
  const answers = Object.entries(values).map(([name, value]) => api?.LMSSetValue(`cmi.${name}`, value));
  if (![...answers, api?.LMSCommit("")].every((answer) => String(answer) === "true")) throw new Error("not kept");
}

function report(): void {
  const { percent, isComplete } = standing(lessons, items);
  const values = {
    suspend_data: written(lessons, items),
    "core.lesson_location": frame.contentWindow?.location.pathname.split("/").pop() ?? start,
    "core.lesson_status": isComplete ? "completed" : "incomplete",
    "core.exit": "suspend",
    ...(percent !== null && { "core.score.min": "0", "core.score.max": "100", "core.score.raw": String(percent) }),
  };
  if (JSON.stringify(values) === reported) return;
  send(values);
  reported = JSON.stringify(values);
}

const skipboStore: Store = {
  read: () => ({ ...items }),
  write(changes) {
    // A copy, so that nothing of a closed page is held on to.
    for (const [key, item] of Object.entries(structuredClone(changes))) {
      if (item) items[key] = item;
      else delete items[key];
    }
    report();
  },
  cause: () => (api ? "platform-silent" : "platform-missing"),
};
Object.assign(window, { skipboStore });

addEventListener(
  "pagehide",
  () => {
    const elapsed = new Date(Math.min(Date.now() - began, 86_399_000)).toISOString().slice(11, 19);
    api?.LMSSetValue("cmi.core.session_time", elapsed);
    api?.LMSSetValue("cmi.core.exit", "suspend");
    api?.LMSFinish("");
  },
  { once: true },
);
frame.src = latest;
