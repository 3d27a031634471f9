import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { offline } from "../store/start";
import { story } from "../store/story";
import type { CloseUp } from "../store/wire";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { Contents } from "./Contents";
import { addFault, EarlierCost, FaultList } from "./Faults";
import { labOpen } from "./Lab";
import { Picture } from "./Picture";
import { Remedies } from "./Remedies";
import { Stepper } from "./Stepper";
import { drawings } from "./shelf";
import { browsing, frame, goBack, goToFrame, inset, insetId, listing, open, shown, tabsOf } from "./state";

const enlarged = signal(false);

function go(id: string): void {
  if (id === "lab") labOpen.value = true;
  else if (id.startsWith("block/")) insetId.value = id;
  else open(id);
}

function choose({ opens, breaks }: DOMStringMap): void {
  if (opens) go(opens);
  if (breaks) addFault(JSON.parse(breaks));
}

function Tabs({ view }: { view: CloseUp }) {
  const tabs = tabsOf(view);
  if (tabs.length < 2) return null;
  return (
    <div class="pane-bar">
      <div class="tabs">
        {tabs.map(({ id, tab }) => (
          <button key={tab} type="button" class="tab" aria-pressed={id === view.id} onClick={() => open(id)}>
            {tab}
          </button>
        ))}
      </div>
    </div>
  );
}

function Inset() {
  const { view, problem } = inset.value;
  if (!view) return problem ? <p role="alert">{problem}</p> : null;
  return (
    <section class="closeup-section closeup-inset" ref={(section) => section?.scrollIntoView({ block: "nearest" })}>
      <h3>{view.title}</h3>
      <Picture view={view} frame={0} />
    </section>
  );
}

function Related({ view }: { view: CloseUp }) {
  const links = view.related?.filter(({ id }) => !offline || story.value.closeUps.has(id)) ?? [];
  if (links.length === 0) return null;
  return (
    <div class="row closeup-related">
      <span class="muted">{t("See also")}</span>
      {links.map(({ id, label }) => (
        <button key={id} type="button" class="button" aria-pressed={id === view.id || undefined} onClick={() => go(id)}>
          {label}
        </button>
      ))}
    </div>
  );
}

/** It covers the player, and so has a caption and a stepper of its own. */
function Enlarged({ view }: { view: CloseUp }) {
  return (
    <Dialog
      title={view.title}
      onClose={() => {
        enlarged.value = false;
      }}
      wide
    >
      <div class="closeup-enlarged">
        <Picture view={view} frame={frame.value} onChoose={choose} />
        <Inset />
        <p aria-live="polite">{view.frames[frame.value]?.caption}</p>
        <Stepper frame={frame.value} frames={view.frames.length} onFrame={goToFrame} />
      </div>
    </Dialog>
  );
}

/** The part that scrolls. Each view starts at its top. */
function Body({ of, waiting, children }: { of?: string; waiting?: boolean; children: ComponentChildren }) {
  // Scrolling lays the page out, even if there is nowhere to go.
  const scrolled = useRef<HTMLElement>(undefined);
  useLayoutEffect(() => {
    scrolled.current?.scrollTo(0, 0);
    scrolled.current = undefined;
  }, [of]);
  return (
    <section
      class="closeup-body"
      aria-label={t("Close-up picture")}
      aria-busy={waiting}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
      tabIndex={0}
      onScroll={({ currentTarget }) => {
        scrolled.current = currentTarget;
      }}
    >
      {children}
    </section>
  );
}

export function Pane() {
  const { view, problem, waiting } = listing.value ? {} : shown.value;
  const aboutFaults = ["break", "fault", "recovery"].includes(view?.kind ?? "");
  return (
    <>
      <div class="pane-bar">
        {browsing.value && !listing.value && <IconButton icon="undo" label={t("Back")} onClick={goBack} />}
        <h2 class="pane-title" title={view?.title}>
          {view?.title ?? t("Close-ups")}
        </h2>
        {view && (
          <IconButton
            icon="fit"
            label={t("Enlarge the close-up")}
            onClick={() => {
              enlarged.value = true;
            }}
          />
        )}
        {(shown.value.view || listing.value) && (
          <IconButton
            icon="list"
            label={t("List the close-ups")}
            pressed={listing.value}
            onClick={() => {
              listing.value = !listing.value;
            }}
          />
        )}
      </div>
      {view && <Tabs view={view} />}
      <Body of={view?.id} waiting={waiting}>
        <Picture view={view} frame={frame.value} shelf={drawings} onChoose={choose} />
        {waiting && <p class="muted closeup-waiting">{t("Running the program again, with an eye on this…")}</p>}
        {problem && <p role="alert">{problem}</p>}
        <div class="shelf">
          <div hidden={Boolean(view || waiting)}>
            <Contents />
          </div>
        </div>
        {view && (
          <>
            <Inset />
            {!offline && <Remedies view={view} />}
            <Related view={view} />
            {view.kind === "recovery" && <EarlierCost now={view} />}
          </>
        )}
        {!offline && (aboutFaults || !view) && <FaultList />}
      </Body>

      {view && enlarged.value && <Enlarged view={view} />}
    </>
  );
}
