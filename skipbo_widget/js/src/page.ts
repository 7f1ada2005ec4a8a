/** The entry point of exported pages. It brings each [data-skipbo] element to life, once. */

import { App } from "./app";
import { type Live, LiveHost } from "./live";
import { RecordedHost } from "./recorded";
import type { Recording } from "./recording";
import { unpack } from "./unpack";

type Data = { art: string } & ({ recording: Recording } | { live: Live });

async function mount(element: HTMLElement, text: string): Promise<() => void> {
  try {
    const [packed = "", ...files] = text.split(" ");
    const data = (await unpack(packed)) as Data;
    const host = "live" in data ? new LiveHost(data.art, data.live, files) : new RecordedHost(data.art, data.recording);
    element.replaceChildren();
    const app = new App(element, host);
    return () => app.close();
  } catch (error) {
    element.append(`This table could not start. The file may be damaged, or the browser too old. (${error})`);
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
