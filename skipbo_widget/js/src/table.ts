/** The anywidget entry point. */

import { App } from "./app";
import type { Host } from "./link";

interface Model {
  get(name: "_frame" | "_art"): string;
  on(event: string, callback: () => void): void;
  off(event: string, callback: () => void): void;
  send(content: unknown): void;
}

function kernel(model: Model): Host {
  return {
    art: model.get("_art"),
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
    return () => app.close();
  },
};
