/** The teacher's editor, for the step on the screen. What is typed is sent after a short pause. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Context } from "../context";
import type { Editor } from "../protocol";
import { actionButton, button, when } from "./buttons";

const EXERCISE = "```exercise\ngoal: end turn\nhint: Look at your discard piles.\n```";
const QUESTION =
  "```question\nWhat does pile A need?\nright: This | Why it is right.\nwrong: That | Why it is not.\n```";

export function editorView(context: Context, editor: Editor): TemplateResult {
  const { view, page, set } = context;
  const [{ address }, { typing }] = [view.screen, page];
  const text = typing?.do === "note" && typing.address === address ? typing.text : editor.text;
  const typed = (event: Event) => (event.target as HTMLInputElement).value;
  const write = (text: string) => set({ typing: { do: "note", address, text } });
  const append = (block: string) => () => write(`${text}\n\n${block}`.trim());
  return html`<div class="editor">
    <input aria-label="Title" placeholder="Title of the lesson" dir="auto" .value=${live(typing?.do === "title" ? typing.text : editor.title)}
      @input=${(event: Event) => set({ typing: { do: "title", text: typed(event) } })}>
    <textarea aria-label="Note on this step" placeholder="A note on this step, in Markdown. For a variation, step back and play another move."
      dir="auto" aria-invalid=${Boolean(editor.error)} .value=${live(text)} @input=${(event: Event) => write(typed(event))}></textarea>
    ${when(editor.error, () => html`<p class="error" role="alert">${editor.error}</p>`)}
    ${editor.unmended.map(({ address, text }) => html`<p class="error">${button(context, { do: "goto", address }, text, "quiet")}</p>`)}
    <div class="row">
      ${actionButton("add-exercise", "+ Exercise", append(EXERCISE))}${actionButton("add-question", "+ Question", append(QUESTION))}
      ${when(editor.canPromote, () => button(context, "promote", "Make main line"))}
      ${when(editor.canRemove, () => button(context, "remove", "Delete move"))}
      ${actionButton("save", "Save", () => set({ dialog: { kind: "save" } }))}
    </div></div>`;
}
