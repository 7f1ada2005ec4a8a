/** A host whose Python is a notebook's kernel: see widget.py. */

import type { Host } from "./link";

export interface Model {
  get(name: "_frame" | "_art" | "_picture_class"): string;
  on(event: string, callback: () => void): void;
  off(event: string, callback: () => void): void;
  send(content: unknown): void;
}

export function kernel(model: Model): Host {
  return {
    art: model.get("_art"),
    trouble: {
      waiting: "Waiting for Python: the kernel is busy, or it is not running.",
      lost: "This table has lost its Python kernel. Run its cell again: click the code above it, and press Shift+Enter.",
    },
    frame: () => JSON.parse(model.get("_frame")),
    send: (message) => model.send(message),
    listen(onFrame, onDoubt) {
      const listeners = Object.entries({ "change:_frame": onFrame, comm_live_update: onDoubt, "comm:close": onDoubt });
      for (const [event, listener] of listeners) model.on(event, listener);
      return () => {
        for (const [event, listener] of listeners) model.off(event, listener);
      };
    },
  };
}
