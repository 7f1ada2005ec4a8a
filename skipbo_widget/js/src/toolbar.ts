/** The controls under the table. They stay in place when they cannot be used, so that nothing jumps. */

import { html, nothing, svg, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { App } from "./app";
import { newGameDialog } from "./new-game";
import { SPEEDS, type Speed } from "./pacer";

const ICONS = {
  first: "M3 3h2v10H3zM13 3v10L5.5 8z",
  back: "M12 3v10L4 8z",
  forward: "M4 3v10l8-5z",
  last: "M11 3h2v10h-2zM3 3v10l7.5-5z",
};

/** While the scrubber is dragged, one step is on its way at a time and only the newest waits. */
const scrubbing = new WeakMap<App, number>();

function scrub(app: App, step: number): void {
  const busy = scrubbing.has(app) && !app.link.isIdle;
  scrubbing.set(app, step);
  if (busy) return;
  app.send({ do: "step", step }, () => {
    const wanted = scrubbing.get(app) ?? step;
    scrubbing.delete(app);
    if (wanted !== step) scrub(app, wanted);
    else app.draw();
  });
}

export function toolbarView(app: App): TemplateResult {
  const { frame, pacer } = app;
  // Not `disabled`, which would drop the focus. Python ignores a step past either end.
  const step = (action: keyof typeof ICONS, label: string, usable: boolean) =>
    html`<button data-action=${action} aria-label=${label} title=${label} ?data-spent=${!usable}
      @click=${() => app.send(action)}><svg viewBox="0 0 16 16" aria-hidden="true">${svg`<path d=${ICONS[action]}/>`}</svg></button>`;
  const button = (action: string, text: string, act: () => void, usable = true, label?: string) =>
    html`<button data-action=${action} aria-disabled=${!usable} aria-label=${label ?? nothing}
      @click=${() => usable && act()}>${text}</button>`;
  const editing = frame.editor !== null;
  const edit = html`<button data-action="edit" aria-pressed=${editing} title="Write notes and add variations"
    @click=${() => app.send({ do: "edit", on: !editing })}>Edit</button>`;
  const canPlay = !app.host.isRecorded || frame.story.some((item) => item.kind === "exercise" && item.active);
  return html`<div class="toolbar" role="group" aria-label="Controls">
    <div class="steps">
      ${step("first", "First step", frame.step > 0)}${step("back", "Step back", frame.step > 0)}
      ${step("forward", "Step forward", frame.can.forward)}${step("last", "Last step", frame.step < frame.lastStep)}
      <input type="range" aria-label="Step" aria-valuetext="${frame.step} of ${frame.lastStep}" min="0"
        max=${frame.lastStep} .value=${live(String(scrubbing.get(app) ?? frame.step))}
        @input=${(event: Event) => scrub(app, (event.target as HTMLInputElement).valueAsNumber)}>
    </div>
    <div class="tools">
      ${button("autoplay", pacer.isRunning ? "Pause" : "Autoplay", () => pacer.toggle(), frame.can.forward)}
      <select aria-label="Speed" title="Speed of bots and autoplay"
        @change=${(event: Event) => pacer.setSpeed((event.target as HTMLSelectElement).value as Speed)}>${Object.keys(
          SPEEDS,
        ).map((speed) => html`<option ?selected=${speed === pacer.speed}>${speed}</option>`)}</select>
      ${canPlay ? button("undo", "Undo", () => app.send("undo"), frame.can.undo) : nothing}
      ${canPlay ? button("hint", "Hint", () => app.send("hint"), frame.coach.canHint) : nothing}
      ${frame.isGame || frame.coach.away ? button("coach", "Coach", () => app.open({ kind: "coach" })) : nothing}
      ${frame.coach.away ? button("leave", "Back to my game", () => app.send("leave")) : nothing}
      ${frame.isGame ? button("new-game", "New game", () => app.open(newGameDialog(app))) : nothing}
      ${app.host.isRecorded ? nothing : [edit, button("save", "Save", () => app.open({ kind: "save" }))]}
      ${button("rules", "Rules", () => app.open({ kind: "rules" }))}
      ${button("help", "?", () => app.open({ kind: "help" }), true, "Help and keys")}
    </div></div>`;
}
