import type { Download } from "../protocol";

export function download({ name, text }: Download): void {
  const href = `data:application/octet-stream${name.endsWith(".zip") ? ";base64" : ""},${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
