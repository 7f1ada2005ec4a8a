/** The room that the table has, and full screen. */

import { find, findAll, type Surface } from "../context";

const NARROW_PX = 600;

export const ownsPage = (element: HTMLElement) => getComputedStyle(element).getPropertyValue("--skipbo-window") !== "";

/** Whether the words go under the cards: on a phone, and on an upright tablet whose height the table may take. */
export function isNarrow(element: HTMLElement): boolean {
  const hasWindow = window === window.top || element.hasAttribute("data-full") || ownsPage(element);
  return element.offsetWidth < NARROW_PX || (hasWindow && innerHeight > innerWidth);
}

/** No label is cut short. Where one lacks room, its whole row does without words. */
export function fitLabels(root: ShadowRoot): void {
  const rows = [".build", ".mine .spot.discard", ".aside"].map((selector) => findAll(root, selector));
  for (const spot of rows.flat()) spot.removeAttribute("data-terse");
  const isTight = (spots: HTMLElement[]) =>
    spots.some((spot) => {
      // The number is counted as two digits, so that the row stays as it is during a game.
      const [label, number] = [find(spot, ".label > span") as HTMLElement, find(spot, "[data-slot=number]")];
      const spare = number?.textContent?.length === 1 ? number.offsetWidth : 0;
      const pitch = (spots[1] as HTMLElement).offsetLeft - (spots[0] as HTMLElement).offsetLeft;
      return label.offsetWidth + spare > (spot.matches(".aside") ? spot.offsetWidth : pitch - 2);
    });
  for (const spot of rows.filter(isTight).flat()) spot.setAttribute("data-terse", "");
}

/** While a card is picked, the panel keeps its height, so that what is said about each pile never moves the cards. */
export function holdPanel(root: ShadowRoot, isPicking: boolean): void {
  const { style } = root.host as HTMLElement;
  if (!isPicking) style.removeProperty("--held");
  else if (!style.getPropertyValue("--held"))
    style.setProperty("--held", `${find(root, ".side")?.getBoundingClientRect().height}px`);
}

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
