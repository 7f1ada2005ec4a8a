/** The entry point of recorded demos. */

import { App } from "./app";
import { findAll } from "./context";
import { LessonPlayer } from "./hosts/player";
import { RecordedHost } from "./hosts/recorded";
import { Shelf, type Store } from "./hosts/shelf";
import { unpack } from "./hosts/unpack";
import type { PageData, Recording } from "./protocol";
import { demoTable } from "./view/demo";

/** A demo keeps no progress. It holds its log only while the page is open. */
function passingStore(): Store {
  const items = {};
  return {
    read: () => ({ items, earlier: {} }),
    write: (changes) => void Object.assign(items, changes),
    cause: () => "storage-forbidden",
  };
}

async function mount(element: HTMLElement, text: string): Promise<() => void> {
  try {
    const data = (await unpack(text)) as PageData;
    const begin = (shelf: Shelf) => new LessonPlayer(data.recording as Recording, shelf);
    const app = new App(element, new RecordedHost(data, new Shelf(passingStore()), begin), demoTable);
    // The demo draws its caption itself.
    for (const caption of findAll(element, ":scope > p")) caption.remove();
    element.toggleAttribute("data-pictured", element.childElementCount > 0);
    return () => app.close();
  } catch (error) {
    element.append(`${element.dataset.failure ?? ""} (${error})`);
    return () => {};
  }
}

// For loader.ts, and for the module that MyST loads: see export/scripts.py.
Object.assign(globalThis, { skipboMount: mount });
