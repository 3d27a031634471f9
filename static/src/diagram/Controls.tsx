import type { Signal } from "@preact/signals";
import { scene } from "../store/story";
import { t } from "../text";
import { IconButton } from "../ui/Icon";
import { zoom, zoomBy } from "./camera";
import { reframe } from "./show";
import { operatorsOpen, tableOpen } from "./state";

const zoomStep = 1.25;

export const zoomIn = () => zoomBy(zoomStep);
export const zoomOut = () => zoomBy(1 / zoomStep);

/** Switches between the whole picture, however small, and the part of it that can be read. */
export function toggleWhole(): void {
  zoom.value = zoom.value === "whole" ? "readable" : "whole";
  reframe(true);
}

export const toggle = (switched: Signal<boolean>) => () => {
  switched.value = !switched.value;
};

export function Controls() {
  return (
    <>
      {scene.value?.openedSvg && (
        <IconButton
          icon="layers"
          label={t("Show the RDDs inside operators")}
          pressed={operatorsOpen.value}
          onClick={toggle(operatorsOpen)}
        />
      )}
      <span class="zoom-buttons">
        <IconButton icon="minus" label={t("Zoom out")} onClick={zoomOut} repeats />
        <IconButton icon="plus" label={t("Zoom in")} onClick={zoomIn} repeats />
      </span>
      <IconButton
        icon="fit"
        label={t("Show the whole diagram")}
        pressed={zoom.value === "whole"}
        onClick={toggleWhole}
      />
      <IconButton icon="table" label={t("Show as a table")} pressed={tableOpen.value} onClick={toggle(tableOpen)} />
    </>
  );
}
