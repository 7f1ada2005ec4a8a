/** Drag and drop by pointer events, so that a finger works as a mouse does. */

import { atTable, type Context, find, type Surface } from "../context";
import { localRect, scaleOf, topOf } from "../view/geometry";
import { floatingCard } from "../view/motion";
import { aim, choose, drop, pick, pickAt, targetsOf } from "./picker";

const SLOP_PX = 7;
const LINGER_MS = 400;

export function enableDragging(surface: Surface, closed: AbortSignal): void {
  const { root } = surface;
  const table = find(root, ".table") as HTMLElement;
  const context = () => atTable(surface.context()) as Context;
  let handled = false;
  // A drop also fires a click, which would pick the card again. Clicks from a keyboard have no `detail`.
  const swallow = (event: MouseEvent) => {
    if (handled && event.detail) event.stopPropagation();
    handled = false;
  };
  table.addEventListener("click", swallow, { capture: true, signal: closed });
  table.addEventListener("pointerdown", onPress, { signal: closed });

  function onPress(press: PointerEvent): void {
    const picked = pickAt(press.target);
    handled = false;
    if (!picked?.card || press.button !== 0 || !press.isPrimary) return;
    const gesture = new AbortController();
    const options = { signal: gesture.signal };
    const grabbed =
      (press.target as Element).closest(picked.buried ? ".card" : ".hand .card") ?? topOf(root, picked.place);
    let card: HTMLElement | undefined;

    const placeUnder = (event: PointerEvent) =>
      pickAt(root.elementFromPoint(event.clientX, event.clientY))?.place ?? null;

    const move = (event: PointerEvent) => {
      if (event.pointerId !== press.pointerId) return;
      const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (!card && grabbed && Math.hypot(x, y) > SLOP_PX) {
        card = floatingCard(root, picked.card, localRect(root, grabbed));
        card.className = "dragged";
        grabbed.classList.add("lifted");
        table.setPointerCapture(event.pointerId);
        pick(context(), picked);
      }
      if (!card) return;
      card.style.transform = `translate(${x / scaleOf(root)}px,${y / scaleOf(root)}px)`;
      aim(context(), placeUnder(event));
    };

    const release = (event: PointerEvent) => {
      if (event.pointerId !== press.pointerId) return;
      gesture.abort();
      // Chromium sends no click for a tap that follows a quick swipe, so a tap on a card is taken here.
      const tapped = !card && event.type === "pointerup" && event.pointerType === "touch";
      handled = tapped || card !== undefined;
      if (tapped) choose(context(), picked);
      if (!card) return;
      const target = event.type === "pointerup" ? placeUnder(event) : null;
      const legal = target !== null && targetsOf(context()).includes(target);
      grabbed?.classList.remove("lifted");
      // A legal drop stays where it fell until Python's answer carries it the rest of the way.
      card.className = "dropped";
      setTimeout(() => card?.remove(), legal ? LINGER_MS : 0);
      if (target === picked.place) return; // a click that wobbled: the card stays picked
      if (target && (legal || !/(?:^| )hand \w+$/.test(target))) drop(context(), target);
      else pick(context(), null);
    };

    window.addEventListener("pointermove", move, options);
    window.addEventListener("pointerup", release, options);
    window.addEventListener("pointercancel", release, options);
  }
}
