/** The page that a learning platform opens. The lessons come and go in its frame, and keep their work through it. */

import { type Changes, changed, type Store } from "./hosts/shelf";
import type { Package } from "./protocol";
import { isNewer, read, solvedIn, standing, written } from "./scorm/state";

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
let items = read(lessons, get("suspend_data"), latest);
const RETRY_MS = 3000;
// A platform gives each tab a copy of the learner's data, and takes the last that is closed. So tabs share their work.
const tabs = new BroadcastChannel(`skipbo ${get("core.student_id")} ${location.pathname}`);
let reported = "";
let seen = get("suspend_data");
let retry: number | undefined;

/** Tells whether the platform says that it has kept them. */
function commit(values: Record<string, string>): boolean {
  const answers = Object.entries(values).map(([name, value]) => api?.LMSSetValue(`cmi.${name}`, value));
  return [...answers, api?.LMSCommit("")].every((answer) => String(answer) === "true");
}

/** What the platform had before a report that failed. A package cannot set "not attempted". */
let beforeFailure: Record<string, string> | undefined;

function onThePlatform(names: string[]): Record<string, string> {
  const known = (name: string) => {
    if (name === "core.exit") return ""; // it cannot be read
    return get(name).replace(/^not attempted$/, "browsed") || (name.startsWith("core.score") ? "0" : "");
  };
  return Object.fromEntries(names.map((name) => [name, known(name)]));
}

function send(values: Record<string, string>): void {
  const before = onThePlatform(Object.keys(values));
  if (commit(values)) return;
  beforeFailure = before;
  throw new Error("not kept");
}

/** Moodle sends only what has changed since the last commit, even if that failed. So the change is taken back first. */
function undoFailure(): void {
  if (!beforeFailure) return;
  commit(beforeFailure);
  seen = beforeFailure.suspend_data ?? "";
  reported = "";
  beforeFailure = undefined;
}

/** Neither the score nor the status ever goes down. With nothing done, there is no score. */
function report(): void {
  undoFailure();
  if (isNewer(get("suspend_data"))) throw new Error("left as it is");
  if (get("suspend_data") !== seen) hold(solvedIn(lessons, get("suspend_data")));
  const { percent, isComplete } = standing(lessons, items);
  const wasComplete = ["completed", "passed"].includes(get("core.lesson_status"));
  const score = String(Math.max(percent ?? 0, Number(get("core.score.raw")) || 0));
  const values = {
    suspend_data: written(lessons, items),
    "core.lesson_location": frame.contentWindow?.location.pathname.match(/[^/]*\.html$/)?.[0] ?? latest,
    ...(!wasComplete && { "core.lesson_status": isComplete ? "completed" : "incomplete" }),
    "core.exit": "suspend",
  };
  const hasScore = percent !== null && Object.keys(items).length > 0;
  const all = {
    ...values,
    ...(hasScore && { "core.score.min": "0", "core.score.max": "100", "core.score.raw": score }),
  };
  if (JSON.stringify(all) === reported) return;
  seen = values.suspend_data;
  clearTimeout(retry);
  retry = api && setTimeout(catchUp, RETRY_MS);
  send(all);
  clearTimeout(retry);
  reported = JSON.stringify(all);
}

/** The lesson's page looks at its store again, and says for itself if that still fails. */
function catchUp(): void {
  try {
    report();
    frame.contentWindow?.dispatchEvent(new Event("storage"));
  } catch {
    // `report` has set the next try
  }
}

/** A copy, so that nothing of a closed page is held on to. */
function hold(changes: Changes): void {
  items = changed(items, structuredClone(changes));
}

tabs.onmessage = ({ data }) => {
  hold(data);
  catchUp();
};

const skipboStore: Store = {
  read: () => ({ items, earlier: {} }),
  write(changes) {
    hold(changes);
    tabs.postMessage(changes);
    report();
  },
  cause() {
    if (!api) return "platform-missing";
    return isNewer(get("suspend_data")) ? "platform-newer" : "platform-silent";
  },
};
Object.assign(window, { skipboStore });
// Moodle takes a package that says nothing for completed.
catchUp();

addEventListener(
  "pagehide",
  () => {
    catchUp();
    const elapsed = new Date(Math.min(Date.now() - began, 86_399_000)).toISOString().slice(11, 19);
    api?.LMSSetValue("cmi.core.session_time", elapsed);
    api?.LMSSetValue("cmi.core.exit", "suspend");
    api?.LMSFinish("");
  },
  { once: true },
);
frame.src = latest;
