/** The room that the table has, and full screen. */

import type { Surface } from "../context";

/** Only where the window is known not to grow with the table, as an output's own frame does. */
export function limitHeight(element: HTMLElement): void {
  const bars = element.closest(".jp-WindowedPanel-outer") || document.body.dataset.jpThemeName ? 140 : 0;
  if (window === window.top) element.style.setProperty("--room", `max(400px, 100dvh - ${bars}px)`);
}

/** Where a page may not use the whole screen, the table at least covers its window. */
export function showFull(element: HTMLElement, full: boolean): void {
  if (full === element.hasAttribute("data-full")) return;
  element.toggleAttribute("data-full", full);
  if (!document.fullscreenEnabled) {
    element.popover = full ? "manual" : null;
    if (full) element.showPopover?.();
  } else if (full) element.requestFullscreen().catch(() => element.dispatchEvent(new Event("fullscreenchange")));
  else if (document.fullscreenElement) document.exitFullscreen();
}

export function followFullScreen({ root, context }: Surface, signal: AbortSignal): void {
  root.host.addEventListener("fullscreenchange", () => context().set({ full: root.host.matches(":fullscreen") }), {
    signal,
  });
}
