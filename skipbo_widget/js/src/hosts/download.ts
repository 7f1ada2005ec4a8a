import type { Download } from "../protocol";

export function download({ name, text }: Download): void {
  const href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
