// Bundle the front end into the folder that is named. The styles are minified too, and go in as text.

import { readFile } from "node:fs/promises";
import { build, transform } from "esbuild";

const styles = {
  name: "styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path, "utf8"), { loader: "css", minify: true });
      return { contents: code.trim(), loader: "text" };
    });
  },
};

// A line break and its indent count as one space, in a template as in code.
const indents = {
  name: "indents",
  setup(bundler) {
    bundler.onLoad({ filter: /view.[^.]*\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/\n +/g, "\n"),
      loader: "ts",
    }));
  },
};

await build({
  entryPoints: ["table", "page", "demo", "loader", "worker", "scorm"].map((name) => `skipbo_widget/js/src/${name}.ts`),
  outdir: process.argv[2],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  legalComments: "none",
  plugins: [styles, indents],
});
