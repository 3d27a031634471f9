import { useLayoutEffect, useRef } from "preact/hooks";
import { scene } from "../store/story";
import { t } from "../text";
import { CardView } from "./CardView";
import { Heading } from "./Heading";
import { listenTo } from "./input";
import { Minimap } from "./Minimap";
import { showIn } from "./show";
import { besideCorner, besideInDocument, besidePicture, besideScene, states, tableOpen } from "./state";

function Beside() {
  const other = besidePicture.value;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (other) holder.current?.replaceChildren(other.svg);
    besideInDocument.value = other;
  }, [other]);
  if (!other) return null;
  return (
    <>
      <div class="diagram-beside" style={{ left: `${besideCorner.value.x}px`, top: `${besideCorner.value.y}px` }}>
        <h2>{besideScene.value?.heading}</h2>
        <div ref={holder} />
      </div>
      <h2>{scene.value?.heading}</h2>
    </>
  );
}

function TableView() {
  const shown = scene.value;
  if (!shown) return null;
  const { columns, outcomes = 0, elements } = shown.table;
  // As in the diagram, records show only once a step has computed them.
  const isToCome = (row: number, column: number) =>
    column >= columns.length - outcomes &&
    states.value !== undefined &&
    !["done", "cached"].includes(states.value.get(elements?.[row] ?? "") ?? "");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section class="diagram-table" aria-label={t("The diagram as a table")} tabIndex={0}>
      <table>
        <caption>{shown.heading ?? shown.title}</caption>
        <thead>
          <tr>
            {columns?.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.table.rows?.map((row, i) => (
            <tr key={i}>
              {row.map((cell, j) => (
                <td key={j}>{isToCome(i, j) ? "" : cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Overlays() {
  if (tableOpen.value) return <TableView />;
  return (
    <>
      <Heading />
      <Minimap />
      <CardView />
    </>
  );
}

/** The viewport stays put, and the carriages in it pan and zoom: the scene's own, and one for what surrounds it. */
export function Diagram() {
  const viewport = useRef<HTMLElement>(null);
  const carriage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!viewport.current || !carriage.current) return;
    const stops = [showIn(viewport.current, carriage.current), listenTo(viewport.current)];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  return (
    <>
      <section
        class="diagram-viewport"
        aria-label={t("Diagram. The up and down arrows go through its parts, and Enter explains one.")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move within it
        tabIndex={0}
        inert={tableOpen.value}
        ref={viewport}
      >
        <div class="diagram-carriage" ref={carriage}>
          <Beside />
        </div>
      </section>
      <Overlays />
    </>
  );
}
