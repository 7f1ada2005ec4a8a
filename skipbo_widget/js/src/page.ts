/** The entry point of exported pages. */

import { App } from "./app";
import { followAddress } from "./hosts/address";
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
import { anyTable } from "./view/shell";
import { ownsPage } from "./view/size";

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
    const app = new App(element.appendChild(document.createElement("div")), host, anyTable);
    if (ownsPage(element)) followAddress(app, Boolean(data.live?.course));
    return () => app.close();
  } catch (error) {
    element.append(`${element.dataset.failure ?? ""} (${error})`);
    return () => {};
  }
}

// For loader.ts, and for the module that MyST loads: see export/scripts.py.
Object.assign(globalThis, { skipboMount: mount });
