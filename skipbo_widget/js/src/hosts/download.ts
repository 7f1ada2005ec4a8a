import type { Download } from "../protocol";

export function download({ name, text }: Download): void {
  const href = `data:application/octet-stream${name.endsWith(".zip") ? ";base64" : ""},${encodeURIComponent(text)}`;
  const link = Object.assign(document.createElement("a"), { href, download: name, hidden: true });
  document.body.append(link); // VS Code downloads only what it sees clicked in its page.
  link.click();
  link.remove();
}
