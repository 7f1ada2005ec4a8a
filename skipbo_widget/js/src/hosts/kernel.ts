/** A host whose Python is a notebook's kernel: see widget.py. */

import { t } from "../labels";
import type { Speech } from "../protocol";
import type { Host } from "./link";

export interface Model {
  get(name: "_frame" | "_art" | "_speech" | "_picture_class"): string;
  on(event: string, callback: () => void): void;
  off(event: string, callback: () => void): void;
  send(content: unknown): void;
}

export function kernel(model: Model): Host {
  let told = "";
  let speech: Speech;
  return {
    art: model.get("_art"),
    trouble: (health) => t(`kernel-${health}`),
    speech() {
      if (told !== model.get("_speech")) [told, speech] = [model.get("_speech"), JSON.parse(model.get("_speech"))];
      return speech;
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
