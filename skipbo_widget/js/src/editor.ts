/** The teacher's editor, for the step on the screen. */

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { App } from "./app";
import type { Frame } from "./frame";

const EXERCISE = "```exercise\ngoal: play stock\nhint: Look at your discard piles.\n```";
const QUESTION =
  "```question\nWhat does pile A need?\nright: This | Why it is right.\nwrong: That | Why it is not.\n```";

/** Text that Python has not accepted yet, by step. Stepping away from a mistake does not lose it. */
const drafts = new WeakMap<App, Map<number, string>>();

export function editorView(app: App, editor: NonNullable<Frame["editor"]>): TemplateResult {
  const id = app.frame.current;
  const unsaved = drafts.get(app) ?? new Map<number, string>();
  drafts.set(app, unsaved);
  const keep = () => {
    const text = unsaved.get(id);
    if (text === undefined) return;
    app.send({ do: "note", id, text }, ({ reply }) => {
      if (!reply.failed && unsaved.get(id) === text) unsaved.delete(id);
      app.draw();
    });
  };
  const append = (block: string) => {
    unsaved.set(id, `${unsaved.get(id) ?? editor.text}\n\n${block}`.trim());
    app.draw();
    app.find("textarea")?.focus();
  };
  const type = (event: Event) => {
    unsaved.set(id, (event.target as HTMLTextAreaElement).value);
    app.draw();
  };
  const remove = () => app.open({ kind: "remove", steps: editor.removable });
  return html`<div class="editor">
    <input aria-label="Title" placeholder="Title of the lesson" .value=${editor.title}
      @change=${(event: Event) => app.send({ do: "title", text: (event.target as HTMLInputElement).value })}>
    ${keyed(
      id,
      html`<textarea aria-label="Note on this step" placeholder="A note on this step, in Markdown"
        .value=${unsaved.get(id) ?? editor.text} @input=${type} @blur=${keep}></textarea>`,
    )}
    <div class="row">
      <button class="primary" data-action="note" aria-disabled=${!unsaved.has(id)} @click=${keep}>${unsaved.has(id) ? "Keep note" : "Kept"}</button>
      <button @click=${() => append(EXERCISE)}>+ Exercise</button><button @click=${() => append(QUESTION)}>+ Question</button>
      ${editor.canPromote ? html`<button data-action="promote" @click=${() => app.send("promote")}>Make main line</button>` : nothing}
      ${editor.removable ? html`<button data-action="remove" @click=${remove}>Delete move</button>` : nothing}
    </div>
    <p class="caption">To add a variation, step back and play another move.</p></div>`;
}
