/** The heading with its progress bar, and the row of buttons. Each button keeps its place, so that nothing jumps. */

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { type Context, isRunning, taskIsOpen, worksheetOf } from "../context";
import { toggleAutoplay } from "../input/pacer";
import { t } from "../labels";
import type { Editor } from "../protocol";
import {
  actionButton,
  button,
  goToEntry,
  icon,
  iconButton,
  opener,
  playingButton,
  toolButtons,
  usableButton,
  when,
} from "./buttons";
import { unsavedView } from "./kept";
import { exerciseButton } from "./task";

const MOST_SEGMENTS = 20;

/** While the scrubber is dragged, one step is on its way at a time and only the newest waits. */
function scrub(context: Context, index: number): void {
  const { page, set, send, isIdle } = context;
  const busy = page.scrubbing !== null && !isIdle();
  page.scrubbing = index;
  if (busy) return;
  send({ do: "seek", index }, () => {
    const wanted = page.scrubbing ?? index;
    set({ scrubbing: null });
    if (wanted !== index) scrub(context, wanted);
  });
}

function barView(context: Context): TemplateResult {
  const { screen, marks, genre, editor } = context.view;
  const [at, last] = [context.page.scrubbing ?? screen.index, screen.count - 1];
  const mark = (index: number) => marks.find((known) => known.screen === index);
  const state = (index: number) =>
    mark(index)?.solved ? "done" : index === at ? "here" : index > at ? "ahead" : mark(index) ? "skipped" : "done";
  const inSegments = genre !== "game" && genre !== "analysis" && !editor && last <= MOST_SEGMENTS;
  const parts = inSegments
    ? Array.from({ length: last + Number(screen.inVariation) }, (_, index) => html`<i data-state=${state(index)}></i>`)
    : html`<i class="whole" style="--at:${last ? (at / last) * 100 : 0}%"></i>${marks.map(
        (task) => html`<b data-state=${state(task.screen)} style="left:${(task.screen / last) * 100}%"></b>`,
      )}`;
  return html`<div class="bar">${parts}<input type="range" aria-label=${t("progress")} aria-valuetext=${t("of", { number: at + 1, count: screen.count })}
    min="0" max=${last} .value=${live(String(at))} @input=${(event: Event) => scrub(context, (event.target as HTMLInputElement).valueAsNumber)}></div>`;
}

export function mastheadView(context: Context): TemplateResult {
  const { view, frame, send } = context;
  const { title, caption, screen, can, away } = view;
  const toCourse = () => iconButton("map", t("map"), () => goToEntry(context, ""));
  const toGame = () =>
    html`<button class="square" data-action="leave" aria-label=${away} title=${away} @click=${() => send("leave")}>✕</button>`;
  return html`<div class="masthead"><div>${away ? toGame() : when(frame.course, toCourse)}
      <p class="title" dir="auto">${title ? unsafeHTML(title) : "Skip-Bo"}</p>${when(view.previewing, () => button(context, { do: "edit", on: true }, t("to-edit")))}<div class="tools">${playingButton(context)}${guard([context.page.full, context.page.reading, context.speech], () => toolButtons(context))}</div></div>
    <div class="progress">${iconButton("first", t("first"), () => send("first"), can.back)}${barView(context)}
      ${iconButton("last", t("last"), () => send("last"), screen.index < screen.count - 1)}<p class="caption">${caption}</p></div></div>`;
}

/** What the main button says, how much it stands out, and what it does if that is not one screen on. */
function mainButton(context: Context): { label: string; look: string; act?: () => void } {
  const { view, frame, send } = context;
  const { screen, attempt, genre, ending, marks } = view;
  const next = frame.course?.next;
  if (ending && view.previewing) return { label: t("to-edit"), look: "primary", act: () => send("leave") };
  if (ending && view.away) return { label: view.away, look: "primary", act: () => send("leave") };
  if (ending && frame.course) {
    return {
      label: next ? t("next-lesson") : t("map"),
      look: "primary",
      act: () => goToEntry(context, next?.name ?? ""),
    };
  }
  if (ending || view.editor || view.analysis || (genre === "game" && !screen.task))
    return { label: "", look: "square" };
  if (taskIsOpen(view) && !attempt.verdict?.right) return { label: t("skip"), look: "quiet" };
  const toMistake =
    genre === "review" && !screen.task && !screen.inVariation && marks.some((mark) => mark.screen > screen.index + 1);
  return {
    label: toMistake ? t("next-mistake") : t("go-on"),
    look: attempt.verdict?.right === false ? "quiet" : "primary",
  };
}

function forwardView(context: Context): TemplateResult {
  const { view, send, isIdle } = context;
  const { label, look, act } = mainButton(context);
  const press = (event: MouseEvent) => {
    // The second half of a double click must not skip a task, or an ending, that has only just come up.
    const isSlip = event.detail > 1 && view.genre !== "game" && (!isIdle() || taskIsOpen(view) || view.ending);
    if (!isSlip) act ? act() : send("forward");
  };
  return html`<button class=${look} data-action="forward" aria-label=${label ? nothing : t("forward")} ?data-next=${look === "primary"}
    ?data-spent=${!act && !view.can.forward} @click=${press}>${label || icon("forward")}</button>`;
}

function editorButtons(context: Context, { canRedo, canPreview, canExport }: Editor): unknown {
  const { view, page, frame, send } = context;
  return [
    iconButton("undo", t("undo"), () => send("undo"), view.can.undo || page.typing !== null),
    iconButton("redo", t("redo"), () => send("redo"), canRedo),
    when(canPreview, () => button(context, "preview", t("preview"))),
    when(canExport, () => opener(context, { kind: "export" }, t("export"))),
    button(context, { do: "edit", on: false }, t("done")),
    frame.unsaved ? unsavedView(context, frame.unsaved) : opener(context, { kind: "save" }, t("save")),
  ];
}

function helperButtons(context: Context): unknown {
  const { view, page } = context;
  const { can, coach, board, screen } = view;
  const usable = (command: "undo" | "hint", text: unknown, canUse: unknown) =>
    usableButton(context, command, text, canUse);
  const pause = () =>
    actionButton("autoplay", isRunning(context) ? t("pause") : t("play-on"), () => toggleAutoplay(context));
  if (screen.task?.kind === "exercise") return exerciseButton(context);
  if (page.autoplay || board.seats.every((seat) => seat.bot)) return pause();
  if (view.editor) return editorButtons(context, view.editor);
  const rejoin = when(can.rejoin, () => button(context, "rejoin", t("rejoin")));
  if (view.genre === "review" && !(can.rejoin || screen.task || view.ending)) {
    return button(context, { do: "seek", index: screen.index + 1 }, t("next-move"));
  }
  if (view.analysis) return [usable("undo", t("undo"), can.undo), rejoin];
  if (view.genre !== "game") return rejoin;
  const hint = coach.hint?.actions.find(({ command }) => command.do === "hint")?.label ?? t("hint");
  // A step back into another's turn leaves nothing to do, so the way out must be plain.
  const isInPast = !board.canMove && screen.index < screen.count - 1;
  const second = view.botIsDue
    ? button(context, "skip-bots", t("skip"))
    : can.rejoin
      ? rejoin
      : page.picked && coach.canHint
        ? button(context, { do: "why-not", source: page.picked.place, target: "" }, t("why-not"))
        : isInPast
          ? button(context, "last", t("to-now"), "main")
          : usable("hint", hint, coach.canHint);
  return [usable("undo", t("undo"), can.undo), second];
}

export function controlsView(context: Context): TemplateResult {
  if (worksheetOf(context.view)) {
    return html`<div class="controls">${button(context, "cancel", t("cancel"))}<span class="helpers"></span>${button(context, "finish", t("ok"), "main")}</div>`;
  }
  return html`<div class="controls" role="group" aria-label=${t("controls")}>
    ${iconButton("back", t("back"), () => context.send("back"), context.view.can.back)}
    <span class="helpers">${helperButtons(context)}</span>${forwardView(context)}</div>`;
}
