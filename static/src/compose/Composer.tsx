import { goToId, pointedSpan, selection, story, storyIsCurrent } from "../store/story";
import type { GraphNode } from "../store/wire";
import { rich, t } from "../text";
import { b, code } from "../text/tags";
import { Icon, IconButton } from "../ui/Icon";
import { within } from "./canvas";
import { dragNode } from "./drag";
import { FormView } from "./FormView";
import { attempt } from "./gestures";
import { LineLink, NodeTools } from "./NodeTools";
import { Palette } from "./Palette";
import { Settings } from "./Settings";
import {
  candidatesAt,
  compose,
  composerOpen,
  formKey,
  labelOf,
  lastForm,
  nodes,
  opened,
  type Place,
  place,
  stranger,
  unreadable,
} from "./state";
import { dropFilling, fillings } from "./unfinished";

function NodePill({ node }: { node: GraphNode }) {
  const point = (pointed: boolean) => () => {
    pointedSpan.value = pointed ? node.span : undefined;
  };
  return (
    <button
      type="button"
      class={node.yields ? "pill" : "pill action"}
      data-node={node.id}
      aria-pressed={place.value?.node === node.id && !stranger.value}
      onClick={() => {
        selection.value = undefined;
        compose({ verb: "add", node: node.id });
      }}
      onPointerDown={(event) => dragNode(event, node)}
      onPointerEnter={point(true)}
      onPointerLeave={point(false)}
    >
      {labelOf(node)}
    </button>
  );
}

function titleOf(at: Place | undefined): string {
  const node = nodes.value[at?.node ?? -1];
  if (!at || !node) return t("Add a source");
  const name = labelOf(node);
  if (at.verb === "change") return t("Replace {operator} with", { operator: node.operator });
  if (at.verb === "insert")
    return t("Insert between {input} and {name}", {
      input: labelOf(nodes.value[node.inputs[at.input ?? 0] ?? -1]),
      name,
    });
  if (at.other !== undefined) return t("Combine {name} with {other}", { name, other: labelOf(nodes.value[at.other]) });
  return t("Add after {name}", { name });
}

/** A drag from one node to another may also mean "read this instead". */
function Rewiring({ at }: { at: Place }) {
  const reader = nodes.value[at.node];
  const other = nodes.value[at.other ?? -1];
  if (!reader || !other || reader.locked || !candidatesAt({ ...at, verb: "insert" }).includes(other)) return null;
  return (
    <div class="row rewiring">
      {reader.inputs.map(
        (present, input) =>
          present !== other.id && (
            <button
              key={input}
              type="button"
              class="button"
              onClick={() => attempt({ verb: "rewire", node: reader.id, input, other: other.id })}
            >
              {t("Make {reader} read {other}, not {present}", {
                reader: labelOf(reader),
                other: labelOf(other),
                present: labelOf(nodes.value[present]),
              })}
            </button>
          ),
      )}
    </div>
  );
}

/** Leads from an action to the first step of what it starts. */
function Watch({ node }: { node: GraphNode }) {
  const { steps, scenes } = story.value;
  const first = steps.find(
    ({ scene, span }) => scenes.get(scene)?.kind !== "lineage" && span && within(span, node.span),
  );
  if (!first || !storyIsCurrent.value) return null;
  const watch = () => {
    composerOpen.value = false;
    goToId(first.id);
  };
  return (
    <button type="button" class="button primary watch" onClick={watch}>
      <Icon name="play" />
      {t("Step through what it starts")}
    </button>
  );
}

/** Leads back to a form that was left with something typed in it. */
function Unfinished() {
  if (!lastForm.value) return null;
  const { at, form } = lastForm.value;
  const key = formKey(at, form);
  if (!fillings.value[key]) return null;
  return (
    <div class="composer-note unfinished">
      <p>
        {rich("What you put into <b>{form}</b> is kept.", {
          form: form === "node" ? labelOf(nodes.value[at?.node ?? -1]) : form.title,
          b,
        })}
      </p>
      <button type="button" class="button" onClick={() => compose(at, form)}>
        {t("Back to it")}
      </button>
      <IconButton icon="trash" label={t("Discard it")} onClick={() => dropFilling(key)} />
    </div>
  );
}

function Body() {
  const at = place.value;
  const node = nodes.value[at?.node ?? -1];
  const key = JSON.stringify(at);
  if (unreadable.value)
    return <p class="form-problem composer-note">{t("To go on composing, {remedy}", { remedy: unreadable.value })}</p>;
  if (opened.value) {
    const entry = opened.value === "node" ? undefined : opened.value;
    return <FormView key={key + entry?.title} at={at} entry={entry} keptAs={formKey(at, opened.value)} />;
  }
  return (
    <>
      <Unfinished />
      <nav class="pills node-pills" aria-label={t("Nodes")}>
        <button
          type="button"
          class="pill new-source"
          aria-pressed={!at && !stranger.value}
          onClick={() => compose(undefined)}
        >
          {t("+ Source")}
        </button>
        {nodes.value.map((each) => (
          <NodePill key={each.id} node={each} />
        ))}
      </nav>
      {stranger.value && (
        <div class="composer-note">
          <p>
            {rich("<code>{name}</code> is made by code that the composer cannot edit.", {
              name: stranger.value.label,
              code,
            })}
          </p>
          <LineLink span={stranger.value.span} />
        </div>
      )}
      {node && at?.verb === "add" && at.other === undefined && <NodeTools key={`${key}tools`} node={node} />}
      {at?.other !== undefined && <Rewiring at={at} />}
      {node && !node.yields && at?.verb === "add" && (
        <div class="form-body">
          <Watch node={node} />
          {node.on === "DataFrame" && <Settings />}
        </div>
      )}
      {!stranger.value && (!node || node.yields || at?.verb !== "add") && <Palette key={key} title={titleOf(at)} />}
    </>
  );
}

function leave(): void {
  const at = place.value;
  if (opened.value) compose(opened.value === "node" && at ? { verb: "add", node: at.node } : at);
  else if (at && (at.verb !== "add" || at.other !== undefined)) compose({ verb: "add", node: at.node });
  else close();
}

function close(): void {
  composerOpen.value = false;
  document.getElementById("compose-toggle")?.focus();
}

/** Gives the keyboard to the composer's first field. */
export function focusComposer(): void {
  const stops = [
    "[data-first]",
    ".form-field :is(input, textarea, .pill)",
    "[type=submit]",
    ".tools .button",
    ".new-source",
    ".form-body .button",
  ];
  const found = stops.map((stop) => document.querySelector<HTMLElement>(`#composer-pane ${stop}`));
  found.find((element) => element?.getClientRects().length)?.focus({ preventScroll: true });
}

/** When the control that had the keyboard goes away, the next view takes it. */
function keepFocus(pane: HTMLElement | null): void {
  if (!pane) return;
  let holder: EventTarget | null = null;
  pane.addEventListener("focusin", ({ target }) => {
    holder = target;
  });
  new MutationObserver(() => {
    const lost = holder instanceof Element && !holder.isConnected;
    if (lost && document.activeElement === document.body) focusComposer();
  }).observe(pane, { childList: true, subtree: true });
}

export function Composer() {
  return (
    <section
      id="composer-pane"
      class="pane"
      aria-label={t("Composer")}
      ref={keepFocus}
      onKeyDown={(event) => event.key === "Escape" && leave()}
    >
      <div class="pane-bar">
        <h2 class="pane-title">{t("Compose")}</h2>
        <IconButton icon="close" label={t("Close the composer")} onClick={close} />
      </div>
      <Body />
    </section>
  );
}
