/** The entry point of recorded demos. */

import { App } from "./app";
import { find } from "./context";
import { LessonPlayer } from "./hosts/player";
import { RecordedHost } from "./hosts/recorded";
import { Shelf, type Store } from "./hosts/shelf";
import { unpack } from "./hosts/unpack";
import type { PageData, Recording } from "./protocol";
import { demoTable } from "./view/demo";

/** For so long, a page does only what its reader needs first. */
const START_MS = 400;

/** A demo keeps no progress. It holds its log only while the page is open. */
function passingStore(): Store {
  const items = {};
  return {
    read: () => ({ items, earlier: {} }),
    write: (changes) => void Object.assign(items, changes),
    cause: () => "storage-forbidden",
  };
}

/** A site keeps the picture in a <noscript>, so that fetching it holds up no demo. */
function unwrapPicture(element: HTMLElement): void {
  const wrapper = find(element, "noscript");
  if (wrapper) wrapper.outerHTML = wrapper.textContent ?? "";
}

/** Once it has loaded, the picture is what the page prints. */
function keepPictureForPrint(element: HTMLElement): void {
  unwrapPicture(element);
  const picture = element.querySelector("img");
  const use = () => element.toggleAttribute("data-pictured", true);
  if (picture?.complete && picture.naturalWidth) use();
  else picture?.addEventListener("load", use);
}

async function mount(element: HTMLElement, text: string): Promise<() => void> {
  try {
    const data = (await unpack(text)) as PageData;
    const begin = (shelf: Shelf) => new LessonPlayer(data.recording as Recording, shelf);
    element.toggleAttribute("data-starting", true);
    const app = new App(element, new RecordedHost(data, new Shelf(passingStore()), begin), demoTable);
    find(element, ":scope > p")?.remove(); // the demo draws its caption itself
    setTimeout(() => {
      element.toggleAttribute("data-starting", false);
      keepPictureForPrint(element);
    }, START_MS);
    return () => app.close();
  } catch (error) {
    unwrapPicture(element);
    element.append(`${element.dataset.failure ?? ""} (${error})`);
    return () => {};
  }
}

// For loader.ts, and for the module that MyST loads: see export/scripts.py.
Object.assign(globalThis, { skipboMount: mount });
