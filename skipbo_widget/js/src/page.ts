/** The entry point of exported pages. It brings each [data-skipbo] element to life, once. */

import { App } from "./app";
import type { Host } from "./hosts/link";
import { LiveHost } from "./hosts/live";
import { MapPlayer } from "./hosts/map";
import { People } from "./hosts/people";
import { LessonPlayer } from "./hosts/player";
import { RecordedHost } from "./hosts/recorded";
import { Shelf, type Store } from "./hosts/shelf";
import { BrowserStore, FIRST_PERSON } from "./hosts/storage";
import { unpack } from "./hosts/unpack";
import type { PageData } from "./protocol";

/** A package's page that is opened by itself has none. */
function packageStore(): Store | undefined {
  return frameElement ? (parent as { skipboStore?: Store }).skipboStore : undefined;
}

function hostFor(data: PageData, files: string[]): Host {
  const { live, recording, map, sharing } = data;
  const people = sharing && new People(sharing, Boolean(map || live?.course));
  if (live && people) return new LiveHost(data, live, files, people);
  const work = people ?? new Shelf(packageStore() ?? new BrowserStore(FIRST_PERSON));
  if (recording) return new RecordedHost(data, work, (shelf) => new LessonPlayer(recording, shelf));
  if (map) return new RecordedHost(data, work, (shelf) => new MapPlayer(map, shelf));
  throw new Error("the page holds no table");
}

async function mount(element: HTMLElement, text: string): Promise<() => void> {
  try {
    const [packed = "", ...files] = text.split(" ");
    const data = (await unpack(packed)) as PageData;
    const host = hostFor(data, files);
    if (data.course || data.map) host.addressOf = (name) => `${name || "index"}.html`;
    element.replaceChildren();
    const app = new App(element, host);
    return () => app.close();
  } catch (error) {
    element.append(`${element.dataset.failure ?? ""} (${error})`);
    return () => {};
  }
}

for (const element of document.querySelectorAll<HTMLElement>("[data-skipbo]")) {
  const text = element.dataset.skipbo ?? "";
  delete element.dataset.skipbo;
  mount(element, text);
}

// For the module that MyST loads: see export/pages.py.
Object.assign(globalThis, { skipboMount: mount });
