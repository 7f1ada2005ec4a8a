// Plays scripts of commands through the recorded host's own source, and prints each frame and the log.

import { readFileSync } from "node:fs";
import { build } from "esbuild";

const contents = ["player", "recorded", "shelf", "storage", "unpack"]
  .map((name) => `export * from "./${name}";`)
  .join("");
const stdin = { contents, resolveDir: "skipbo_widget/js/src/hosts" };
const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
const { BrowserStore, LessonPlayer, RecordedHost, Shelf, unpack } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);
// With no storage, the shelf works in memory.
Object.defineProperty(globalThis, "localStorage", { value: undefined });
Object.assign(globalThis, { addEventListener() {}, removeEventListener() {} });

const { packed, scripts, items = {} } = JSON.parse(readFileSync(0, "utf8"));
const data = await unpack(packed);
const results = [];
for (const script of scripts) {
  const [shelf, frames] = [new Shelf(new BrowserStore(1), data.sharing?.lessons), []];
  shelf.put(items);
  const open = () => new RecordedHost(data, shelf, () => new LessonPlayer(data.recording, shelf));
  let host = open();
  for (const command of script) {
    if (command === "reload") host = open();
    else await new Promise((resolve) => [host.listen(resolve), host.send({ command, token: "", sure: false })]);
    frames.push(host.frame());
  }
  results.push({ frames, items: shelf.items });
}
console.log(JSON.stringify(results));
