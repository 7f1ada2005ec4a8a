// Searches the Rules tab with the page's own source, and prints the titles that each question finds.

import { readFileSync } from "node:fs";
import { build } from "esbuild";

const entryPoints = ["skipbo_widget/js/src/view/rule-search.ts"];
const { outputFiles } = await build({ entryPoints, bundle: true, format: "esm", write: false });
const { found } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
const { tab, questions } = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(questions.map((question) => found(tab, question).map(({ title }) => title))));
