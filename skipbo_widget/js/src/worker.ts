/** Runs the Python table under Pyodide. The first message sets it up, and each later one is a command, or another person's work. */

import type { loadPyodide } from "pyodide";
import { inflate } from "./hosts/unpack";

interface Start {
  text: string;
  course: string;
  stored: string;
  language: string;
  cdn: string;
  /** Each is "name:contents". Pyodide's own files are among them if the page is to work offline. */
  files: string[];
}

type Later = string | Pick<Start, "stored">;

async function start({ text, course, stored, language, cdn, files }: Start): Promise<(data: Later) => void> {
  const held = new Map(files.map((file) => file.split(":") as [string, string]));
  const read = (name: string, type?: string) => inflate(held.get(name) ?? "", type);
  const load = async (name: string) => {
    if (!held.has(name)) return import(cdn + name);
    return import(`data:text/javascript,${encodeURIComponent(await read(name).text())}`);
  };
  if (held.has("pyodide.mjs")) {
    self.fetch = async (url) => {
      const name = String(url).slice(cdn.length);
      return read(name, name.endsWith(".wasm") ? "application/wasm" : "");
    };
  }
  // Where its .wasm fails to load, Pyodide only writes to the console, and waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiate(...given);
    instance.catch(report);
    return instance;
  };
  const [loader, core] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  const pyodide = await (loader.loadPyodide as typeof loadPyodide)({
    indexURL: cdn,
    createPyodideModule: core.default,
  });
  pyodide.unpackArchive(await read("skipbo.zip").arrayBuffer(), "zip");
  const { PageTable } = pyodide.pyimport("skipbo_widget.export.in_page");
  let table = PageTable(text, course, stored, language);
  return (data) => {
    if (typeof data === "string") postMessage(table.handle(data));
    else table = PageTable(text, course, data.stored, language);
  };
}

let ready: ReturnType<typeof start> | undefined;
const report = (error: unknown) => postMessage(JSON.stringify({ error: String(error) }));

self.onmessage = ({ data }) => {
  if (ready) ready.then((handle) => handle(data)).catch(report);
  else ready = start(data);
};
// Pyodide does not pass on every failed download: some only reject a promise of its own.
self.onunhandledrejection = (event) => report(event.reason);
