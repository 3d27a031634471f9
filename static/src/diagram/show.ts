import { batch, effect, untracked } from "@preact/signals";
import { prepareAhead } from "../player/ahead";
import { pointedSpan, scene, sceneOf, selection, speed, step, steppedOnto } from "../store/story";
import type { Scene, Step } from "../store/wire";
import { openings } from "../store/workspace";
import { frame, pane, view, world, zoom } from "./camera";
import { type Box, union } from "./geometry";
import { glide } from "./glide";
import { animateMoves, showCounts } from "./moves";
import type { Picture } from "./picture";
import {
  besideCorner,
  besidePicture,
  drawingOf,
  fullDetail,
  headed,
  highlighted,
  litRecords,
  motionWanted,
  operatorsOpen,
  picture,
  pictures,
  states,
  titleRoom,
} from "./state";

/** A step that opens a pane gets another picture just after it has begun, and its motion starts again on that. */
const settlingMs = 200;

/** What to keep whole: the picture, or else the step's subject. Whoever asked for detail wants to read it. */
function wholesOf(subjects: Box[]) {
  const subject = union(subjects);
  return fullDetail.peek() || operatorsOpen.peek() ? [] : [world.peek(), ...(subject ? [subject] : [])];
}

/** The boxes that a step wants seen, the most important first. */
function subjectOf(shown: Picture, told: Step | undefined) {
  const ends = (told?.moves ?? []).flatMap(({ edge, leg }) => {
    const { from = "", to = "" } = shown.elements.get(edge)?.dataset ?? {};
    return leg === "write" ? [from, edge] : [to, edge, from];
  });
  const subject = told?.subject ?? [];
  const ids = [...subject, ...ends].map((id) => shown.standIn(id));
  // A stage that is wider than the pane is best seen where it ends, and a partition with its RDD's name.
  const nodes = ids.flatMap((id) => shown.elements.get(id)?.closest<SVGGElement>(".node")?.dataset.id ?? []);
  const stages = subject.filter((id) => shown.elements.get(id)?.matches(".stage"));
  const members = stages.flatMap((id) => shown.idsOf(`.node[data-box="${id}"]`).reverse());
  return shown.boxesOf([...ids, ...nodes, ...members]);
}

/** Keeps the picture shown, its states and the view true to the current step. */
function followSteps() {
  let last: { picture?: Picture; scene?: Scene; step?: string; opening?: number; since?: number } = {};
  let gliding: Animation[] = [];
  return effect(() => {
    const [shown, told, now, beside] = [picture.value, step.value, states.value, besidePicture.value];
    const top = (headed.value ? titleRoom : 0) + (beside ? titleRoom : 0);
    const stepped = told !== undefined && steppedOnto.value === told && motionWanted();
    return untracked(() => {
      const [before, was] = [last, view.value];
      const since = told?.id === before.step ? (before.since ?? 0) : performance.now();
      last = { picture: shown, scene: scene.value, step: told?.id, opening: openings.value, since };
      if (shown !== before.picture || told?.id !== before.step) for (const animation of gliding) animation.cancel();
      if (shown !== before.picture) {
        pictures.show(shown);
        before.picture?.holder.classList.remove("diagram-scene", "gentle");
        shown?.holder.classList.add("diagram-scene");
      }
      if (!shown) return;

      const filled = new Set(
        Object.keys(told?.set ?? {}).filter((id) => shown.elements.get(id)?.dataset.state !== "done"),
      );
      shown.setStates(now);
      shown.mark("subject", now ? highlighted(told) : []);
      const fresh = before.opening !== last.opening || !before.picture;
      batch(() => {
        if (fresh) zoom.value = "readable";
        const { x, y: besideTop } = besideCorner.value;
        const y = Math.min(0, besideTop) - top;
        world.value = { x, y, width: shown.width - x, height: shown.height - y };
        const subject = subjectOf(shown, told);
        const wholes = wholesOf(subject);
        if (subject.length === 0 && (fresh || told?.id !== before.step)) subject.push(...restingSubject(shown, told));
        frame(subject, shown === before.picture && motionWanted(), wholes);
      });

      const edited = told?.id === before.step && performance.now() - since > settlingMs;
      // Between two drawings of one scene, nodes differ too much in size to glide.
      const glides = before.scene !== last.scene && !fresh && (stepped || (edited && motionWanted()));
      if (before.picture && shown !== before.picture && glides)
        gliding = glide(before.picture, was, shown, view.value, speed.value);
      const moves = (now && told?.moves) || [];
      const counts = showCounts(shown, moves);
      const halt = stepped && !edited ? animateMoves(shown, moves, { filled, counts }, speed.value) : undefined;
      return () => {
        halt?.();
        shown.overlay.replaceChildren();
      };
    });
  });
}

/** With no subject, the overview shows where the data starts and the end where it arrives. Other steps stay put. */
function restingSubject(shown: Picture, told: Step | undefined) {
  if (told?.kind === "end") return shown.boxesOf(shown.idsOf(".node").reverse());
  return told?.kind === "overview" ? shown.boxesOf(shown.idsOf(".node")) : [];
}

/** Has the browser lay out and measure the scenes of these steps, as many as the shelf holds beside the one shown. */
function* prepareScenes(steps: Step[]): Generator<void> {
  const wanted = new Set<string>();
  for (const told of steps) {
    const itsScene = sceneOf(told);
    const markup = itsScene && drawingOf(itsScene).svg;
    if (!markup) continue;
    if (wanted.add(markup).size === pictures.room) return;
    const coming = pictures.get(markup);
    if (coming.prepared.has(told.id)) continue;
    const begun = performance.now();
    coming.prepared.add(told.id);
    subjectOf(coming, told);
    coming.boxesOf(coming.idsOf(".node, .stage"));
    for (const { edge } of told.moves ?? []) coming.wireOf(edge);
    if (performance.now() - begun > 1) yield;
  }
}

function followPointing() {
  return effect(() => {
    const span = pointedSpan.value;
    const made = Object.entries(scene.value?.elements ?? {}).filter(
      ([, element]) =>
        span &&
        element.span?.from === span.from &&
        element.span.to === span.to &&
        element.kind !== "partition" &&
        element.kind !== "dependency",
    );
    picture.value?.mark(
      "pointed",
      made.map(([id]) => id),
    );
  });
}

function followRecords() {
  return effect(() => {
    const [shown, lit, chosen] = [picture.value, litRecords.value, selection.value];
    const chips = (records: typeof lit) =>
      records.flatMap(({ rdd, partition, ordinal }) => [
        ...(shown?.svg.querySelectorAll(
          `[data-rdd="${rdd}"][data-partition="${partition}"][data-ordinal="${ordinal}"]`,
        ) ?? []),
      ]);
    shown?.mark("lit", lit.length > 0 ? [shown.svg, ...chips(lit)] : []);
    shown?.mark("selected", chosen?.record ? chips([chosen.record]) : [chosen?.id ?? ""]);
  });
}

function followPane(viewport: HTMLElement) {
  const measure = () => {
    const label = Number.parseFloat(getComputedStyle(viewport).fontSize);
    if (viewport.clientWidth === 0) return;
    pane.value = { width: viewport.clientWidth, height: viewport.clientHeight, label };
    reframe(false);
  };
  const observer = new ResizeObserver(measure);
  observer.observe(viewport);
  measure();
  return () => observer.disconnect();
}

/** Shows what was clicked or is being composed, or else the step's subject, again: after the pane or the zoom has changed. */
export function reframe(gentle: boolean): void {
  const [shown, told] = [picture.peek(), step.peek()];
  if (!shown?.svg.isConnected) return;
  const chosen = shown.boxesOf([selection.peek()?.id ?? "", ...shown.idsOf(".node.composing").reverse()]);
  const subject = subjectOf(shown, told);
  frame([...chosen, ...subject, ...restingSubject(shown, told)], gentle && motionWanted(), wholesOf(subject));
}

/** Shows the story in these elements, until the function that it returns is called. */
export function showIn(viewport: HTMLElement, surroundings: HTMLElement): () => void {
  pictures.element.classList.add("diagram-scenes");
  viewport.append(pictures.element);
  const stops = [
    effect(() => {
      const { x, y, scale, gentle } = view.value;
      for (const carriage of [surroundings, picture.peek()?.holder]) {
        carriage?.classList.toggle("gentle", gentle === true);
        carriage?.style.setProperty("transform", `translate(${x}px, ${y}px) scale(${scale})`);
      }
    }),
    followPane(viewport),
    followSteps(),
    prepareAhead(prepareScenes),
    followPointing(),
    followRecords(),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
