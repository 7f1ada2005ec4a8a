/** The anywidget entry point. */

import { App } from "./app";
import type { Host } from "./link";

interface Model {
  get(name: "_frame" | "_art" | "_snapshot_class"): string;
  on(event: string, callback: () => void): void;
  off(event: string, callback: () => void): void;
  send(content: unknown): void;
}

function kernel(model: Model): Host {
  return {
    art: model.get("_art"),
    trouble: {
      waiting: "Waiting for Python: the kernel is busy, or it is not running.",
      lost: "This table has lost its Python kernel. Run its cell again to get a new one.",
    },
    frame: () => JSON.parse(model.get("_frame")),
    send: (command) => model.send(command),
    listen(onFrame, onDoubt) {
      const listeners = Object.entries({ "change:_frame": onFrame, comm_live_update: onDoubt, "comm:close": onDoubt });
      for (const [event, listener] of listeners) model.on(event, listener);
      return () => {
        for (const [event, listener] of listeners) model.off(event, listener);
      };
    },
  };
}

export default {
  render({ model, el }: { model: Model; el: HTMLElement }): () => void {
    const app = new App(el, kernel(model));
    // The picture that follows each table is for when this script does not run.
    const hider = el.appendChild(document.createElement("style"));
    hider.textContent = `.${model.get("_snapshot_class")} { display: none; }`;
    return () => {
      hider.remove();
      app.close();
    };
  },
};
