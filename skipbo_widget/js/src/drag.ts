/** Drag and drop by pointer events, so that a finger works as a mouse does. */

import type { App } from "./app";
import { floatingCard, topOf } from "./motion";
import { pickAt } from "./picker";

const SLOP_PX = 7;
const LINGER_MS = 400;

export function enableDragging(app: App, closed: AbortSignal): void {
  const table = app.find(".table") as HTMLElement;
  let handled = false;
  // A drop also fires a click, which would pick the card again. Clicks from a keyboard have no `detail`.
  const swallow = (event: MouseEvent) => {
    if (handled && event.detail) event.stopPropagation();
    handled = false;
  };
  table.addEventListener("click", swallow, { capture: true, signal: closed });
  table.addEventListener("pointerdown", onPress, { signal: closed });

  function onPress(press: PointerEvent): void {
    const pick = pickAt(press.target);
    handled = false;
    if (!pick?.card || press.button !== 0 || !press.isPrimary) return;
    const gesture = new AbortController();
    const options = { signal: gesture.signal };
    const grabbed = (press.target as Element).closest(pick.buried ? ".card" : ".hand .card") ?? topOf(app, pick.place);
    let card: HTMLElement | undefined;

    const placeUnder = (event: PointerEvent) =>
      pickAt(app.root.elementFromPoint(event.clientX, event.clientY))?.place ?? null;

    const move = (event: PointerEvent) => {
      if (event.pointerId !== press.pointerId) return;
      const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (!card && grabbed && Math.hypot(x, y) > SLOP_PX) {
        card = floatingCard(app, pick.card, grabbed.getBoundingClientRect());
        card.className = "dragged";
        grabbed.classList.add("lifted");
        table.setPointerCapture(event.pointerId);
        app.picker.pick(pick);
      }
      if (!card) return;
      card.style.transform = `translate(${x}px,${y}px)`;
      app.picker.aimAt(placeUnder(event));
    };

    const release = (event: PointerEvent) => {
      if (event.pointerId !== press.pointerId) return;
      gesture.abort();
      // Chromium sends no click for a tap that follows a quick swipe, so a tap on a card is taken here.
      const tapped = !card && event.type === "pointerup" && event.pointerType === "touch";
      handled = tapped || card !== undefined;
      if (tapped) app.picker.choose(pick);
      if (!card) return;
      const target = event.type === "pointerup" ? placeUnder(event) : null;
      const legal = target !== null && app.picker.targets.includes(target);
      grabbed?.classList.remove("lifted");
      // A legal drop stays where it fell until Python's answer carries it the rest of the way.
      card.className = "dropped";
      setTimeout(() => card?.remove(), legal ? LINGER_MS : 0);
      if (target === pick.place) return; // a click that wobbled: the card stays picked
      if (target && !/(?:^| )hand \w+$/.test(target)) app.picker.drop(target);
      else app.picker.pick(null);
    };

    window.addEventListener("pointermove", move, options);
    window.addEventListener("pointerup", release, options);
    window.addEventListener("pointercancel", release, options);
  }
}
