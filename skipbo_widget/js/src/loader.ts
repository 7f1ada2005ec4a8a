/** All that a page's script tag runs. It unpacks the tables' code, once however many tags there are. */

import { inflate } from "./hosts/unpack";

type Mount = (element: HTMLElement, text: string) => unknown;

/** export/scripts.py fills this in. Each table's element has its data in the `attribute`. */
declare const bundle: { name: string; attribute: string; packed: string };

const shared = globalThis as unknown as Record<string, Promise<Mount> | undefined> & { skipboMount: Mount };

async function load(): Promise<Mount> {
  const script = document.createElement("script");
  script.text = await inflate(bundle.packed).text();
  document.head.appendChild(script).remove();
  return shared.skipboMount;
}

// The data is taken at once, or a script that another release has stored in the same notebook might take it.
for (const element of document.querySelectorAll<HTMLElement>(`[${bundle.attribute}]`)) {
  const text = element.getAttribute(bundle.attribute) ?? "";
  element.removeAttribute(bundle.attribute);
  shared[bundle.name] ??= load();
  shared[bundle.name]?.then((mount) => mount(element, text));
}
