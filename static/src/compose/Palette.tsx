import { useSignal } from "@preact/signals";
import type { Entry } from "../store/wire";
import { t } from "../text";
import { dragEntry } from "./drag";
import { Badge, badgeOf, Glyph } from "./Glyph";
import { catalog, compose, fits, nodes, place } from "./state";

/** Lower is better; an entry that does not match has no score. */
function score({ title, operator, summary, kind, yields }: Entry, query: string): number | undefined {
  const name = title.toLowerCase();
  if (name === query) return 0;
  if (name.startsWith(query)) return 1;
  if (name.includes(query)) return 2;
  const text =
    `${name} ${operator} ${summary} ${badgeOf(kind) ?? kind} ${kind === "source" ? yields : ""}`.toLowerCase();
  return query.split(" ").every((word) => text.includes(word)) ? 3 : undefined;
}

function groupOf({ kind, yields }: Entry): string {
  if (kind === "source") return t("{yields} sources", { yields });
  return yields ? t("Transformations") : t("Actions");
}

function Item({ entry }: { entry: Entry }) {
  return (
    <button
      type="button"
      class="palette-item"
      data-entry={entry.recipe ?? entry.operator}
      onClick={() => compose(entry.kind === "source" ? undefined : place.value, entry)}
      onPointerDown={(event) => dragEntry(event, entry)}
    >
      <Glyph entry={entry} />
      <span class="palette-name">
        <b>{entry.title}</b> <Badge kind={entry.kind} />
      </span>
      <span class="muted">{entry.summary}</span>
    </button>
  );
}

function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("input, .palette-item")];
  stops[stops.indexOf(event.target as HTMLElement) + by]?.focus();
}

/** The operators that fit the composer's place. A search finds sources too. */
export function Palette({ title }: { title: string }) {
  const typed = useSignal("");
  const shown = useSignal("");
  const at = place.value;
  const query = typed.value.trim().toLowerCase();
  const fitting = catalog.value.palette.filter((entry) => fits(entry, at));
  const groups = [...new Set(fitting.map(groupOf))];
  // Sources of the class that the program already uses come first.
  const used = nodes.value.findLast(({ yields }) => yields)?.yields;
  const usual = fitting.find(({ kind, yields }) => kind === "source" && yields === used);
  if (usual) groups.sort((a, b) => Number(b === groupOf(usual)) - Number(a === groupOf(usual)));
  const group = groups.includes(shown.value) ? shown.value : groups[0];
  const sources = at?.verb === "add" ? catalog.value.palette.filter(({ kind }) => kind === "source") : [];
  const found = query
    ? [...fitting, ...sources]
        .flatMap((entry) => {
          const rank = score(entry, query);
          return rank === undefined ? [] : [{ entry, rank: rank - (groupOf(entry) === group ? 0.5 : 0) }];
        })
        .sort((a, b) => a.rank - b.rank)
        .map(({ entry }) => entry)
    : fitting.filter((entry) => groupOf(entry) === group);
  return (
    <section class="palette" aria-label={title} onKeyDown={moveFocus}>
      <h3>{title}</h3>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (found[0]) compose(found[0].kind === "source" ? undefined : at, found[0]);
        }}
      >
        <input
          type="search"
          data-first
          aria-label={t("Search the operators")}
          placeholder={at ? t("Search: join, sort, count…") : t("Search the sources")}
          value={typed.value}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
          }}
        />
      </form>
      {!query && groups.length > 1 && (
        <div class="tabs">
          {groups.map((name) => (
            <button
              key={name}
              type="button"
              class="tab"
              aria-pressed={name === group}
              onClick={() => {
                shown.value = name;
              }}
            >
              {name}
            </button>
          ))}
        </div>
      )}
      <div class="palette-list" key={group}>
        {found.map((entry) => (
          <Item key={entry.on + entry.title} entry={entry} />
        ))}
        {query && found.length === 0 && (
          <p class="muted">{t("Nothing that fits here matches “{sought}”.", { sought: typed.value })}</p>
        )}
      </div>
    </section>
  );
}
