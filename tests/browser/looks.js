// biome-ignore-all lint/correctness/noUnusedVariables: looks.py calls these

const painted = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
const shown = (root, selector) => [...root.querySelectorAll(selector)].filter((one) => one.getClientRects().length);
const boxOf = (one) => one.getBoundingClientRect();
const named = (one, box = boxOf(one)) => [one.closest("[data-place]")?.dataset.place ?? one.textContent, box];
const meet = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.5;

function overprints(root) {
  const pileLabels = shown(root, ".felt .label > span").map((one) => named(one));
  const others = shown(root, ".felt :is(.name, .notes, .count)").filter((one) => one.textContent.trim());
  // The large number of each card that lies on top.
  const numbers = shown(root, ".felt button .card:last-of-type").map((card) => {
    const { x, y, width, height } = boxOf(card);
    return named(card, new DOMRect(x + width * 0.2, y + height * 0.46, width * 0.6, height * 0.31));
  });
  const things = [...pileLabels, ...others.map((one) => named(one)), ...numbers];
  const faults = things.flatMap(([name, box], index) =>
    things
      .slice(index + 1)
      .filter(([, other]) => meet(box, other))
      .map(([other]) => `${name} / ${other}`),
  );
  const board = boxOf(root.querySelector(".board"));
  for (const [name, box] of [...things, ...shown(root, ".felt .card").map((one) => named(one))]) {
    if (box.left < board.left || box.right > board.right + 1 || box.bottom > board.bottom + 1)
      faults.push(`${name} sticks out`);
  }
  const [corner, marks] = [boxOf(root.querySelector(".arrows")), shown(root, ".arrows :is(path, rect)").map(boxOf)];
  for (const line of shown(root, ".arrows polyline")) {
    for (let along = 0; along < line.getTotalLength(); along += 2) {
      const { x, y } = line.getPointAtLength(along);
      marks.push(new DOMRect(corner.x + x - 1.5, corner.y + y - 1.5, 3, 3));
    }
  }
  const crossed = [...numbers, ...pileLabels].filter(([, box]) => marks.some((mark) => meet(box, mark)));
  return [...faults, ...crossed.map(([name]) => `arrow / ${name}`)];
}

const cutShort = (root) =>
  shown(root, ".felt :is(.name, .notes), .controls button, .tabs button, .masthead .title")
    .concat(shown(root, ".controls"))
    .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 4)
    .map((one) => `${one.textContent} is cut short`);

const textSize = (one) => Number.parseFloat(getComputedStyle(one).fontSize) * (one.getScreenCTM?.().a ?? 1);
const hasText = (one) => [...one.childNodes].some((node) => node instanceof Text && node.data.trim());

const smallText = (root) =>
  shown(root, ".table *")
    .filter((one) => hasText(one) && !one.closest("math") && textSize(one) < 13.95)
    .map((one) => `${one.textContent} is ${textSize(one).toFixed(1)} px`);

/** Links in a sentence are as high as its line, and an opponent's cards are only looked at. */
const smallTargets = (root) =>
  shown(root, "button, select, label, input:not(label *)")
    .filter((one) => !one.matches(".link, .rule, .rival *, .aside *, [inert] *"))
    .filter((one) => Math.min(boxOf(one).width, boxOf(one).height) < 43.9)
    .map((one) => `${one.ariaLabel ?? one.textContent} is ${boxOf(one).width} by ${boxOf(one).height}`);

function hiddenFromTheTask(root) {
  if (!root.querySelector(".task:not([data-solved])")) return [];
  const texts = [...root.querySelectorAll(".story .prose, .task .prose")];
  return texts.filter((one) => !one.checkVisibility()).map((one) => `hidden: ${one.textContent}`);
}

function outOfSight(root) {
  const [page, view] = [document.scrollingElement, new DOMRect(0, 0, innerWidth, innerHeight)];
  const needed = ".board, .masthead, .story, .task, [role=status], .ending, [data-action=forward], [data-action=back]";
  const hidden = shown(root, needed).filter((one) => {
    const [box, edges] = [boxOf(one), one.closest(".side") ? [view, boxOf(one.closest(".side"))] : [view]];
    return box.height && edges.some((edge) => box.top < edge.top - 1 || box.bottom > edge.bottom + 1);
  });
  const scrolls = page.scrollHeight > innerHeight || page.scrollWidth > innerWidth;
  return [...(scrolls ? ["the page scrolls"] : []), ...hidden.map((one) => one.className)];
}
