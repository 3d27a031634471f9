// What the tests read off the screen.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const shows = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
const scene = () => document.querySelector(".diagram-scene svg");
const labels = () => all("text:not(.node-tag text)", scene()).filter(shows);
const stepId = () => document.querySelector(".caption").dataset.step;
// The diagram follows a resized pane only in the next frame.
const settled = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

const rendered = () => scheduler.postTask(() => {});

function labelSize(texts = labels()) {
  return Math.min(...texts.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a));
}

function records(selector) {
  return all(`${selector} .chip text`).filter(shows).map((text) => text.textContent);
}

function isWhole() {
  return holds(document.querySelector(".diagram-viewport").getBoundingClientRect(), scene().getBoundingClientRect());
}

/** A text's box without the leading above and below its letters. */
function ink(text) {
  const { x, y, width, height } = text.getBoundingClientRect();
  return new DOMRect(x, y + height * 0.15, width, height * 0.7);
}

const meet = (a, b) => a.left < b.right - 0.5 && b.left < a.right - 0.5 && a.top < b.bottom - 0.5 && b.top < a.bottom - 0.5;
const holds = (a, b) => a.left <= b.left + 1 && a.right >= b.right - 1 && a.top <= b.top + 1 && a.bottom >= b.bottom - 1;

const nodeBoxes = () => all(".node > .halo", scene()).map((halo) => [halo.parentElement, halo.getBoundingClientRect()]);

function misplacedText() {
  const found = [];
  const texts = labels().map((text) => [text, ink(text)]);
  const nodes = nodeBoxes();
  texts.forEach(([text, box], i) => {
    const room = text.closest(".chip, .cell, .node, .stage, .count")?.querySelector(":scope > :is(.halo, rect)") ?? scene();
    if (!holds(room.getBoundingClientRect(), box)) found.push(`"${text.textContent}" sticks out`);
    for (const [other, otherBox] of texts.slice(0, i))
      if (meet(box, otherBox)) found.push(`"${text.textContent}" overlaps "${other.textContent}"`);
    if (text.matches(".label, .stage text"))
      for (const [node, nodeBox] of nodes) if (meet(box, nodeBox)) found.push(`"${text.textContent}" overlaps ${node.dataset.id}`);
  });
  const arrows = all(".edge .head", scene()).filter(shows).map((head) => head.getBoundingClientRect());
  for (const [text, box] of texts)
    if (text.matches(".stage text") && arrows.some((arrow) => meet(arrow, box))) found.push(`an arrow hits "${text.textContent}"`);
  return found;
}

function faults(leastSize) {
  const [found, nodes] = [misplacedText(), nodeBoxes()];
  // Labels shrink a little only where even the least detail would cut the subject off.
  if (labelSize() < (document.body.matches(".in-lesson") ? leastSize : 0.7 * leastSize) - 0.01) found.push(`labels are ${labelSize()} px`);
  const pane = document.querySelector(".diagram-viewport").getBoundingClientRect();
  const map = document.querySelector(".minimap")?.getBoundingClientRect();
  const moving = document.querySelector(".diagram-scene").getAnimations().length > 0;
  for (const [node, box] of nodes) if (map && !moving && meet(map, box)) found.push(`the minimap covers ${node.dataset.id}`);
  const cut = all(".node[data-subject], .stage[data-subject], .cell[data-subject]", scene()).filter(
    (subject) => !holds(pane, subject.getBoundingClientRect()),
  );
  if (!moving && cut.length > 0) found.push(`the subject ${cut[0].dataset.id} is cut off`);
  return found;
}

const looks = () => all("[data-id]", scene()).map(({ dataset }) => [dataset.id, dataset.state, dataset.subject]).join();

async function press(key) {
  const before = stepId();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  await settled();
  return stepId() !== before;
}

/** Steps to the end and back, and lists what is wrong on the way. */
async function walk(leastSize) {
  const found = new Map();
  const seen = new Map();
  await press("Home");
  do {
    seen.set(stepId(), looks());
    for (const fault of faults(leastSize)) if (!found.has(fault)) found.set(fault, stepId());
  } while (await press("ArrowRight"));
  if (seen.size < 5) found.set(`the story has only ${seen.size} steps`, stepId());
  while (await press("ArrowLeft")) if (seen.get(stepId()) !== looks()) found.set("it looks different on the way back", stepId());
  return [...found].map(([fault, id]) => `step ${id}: ${fault}`);
}
