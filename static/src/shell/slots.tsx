import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { replaying } from "../store/run";
import { t } from "../text";

/** The places where a feature can put a component. */
export type SlotName =
  /** The masthead's left side, after the name. */
  | "navigation"
  /** The Settings menu. */
  | "settings"
  /** The masthead's right side. */
  | "actions"
  /** A strip under the masthead. */
  | "banner"
  /** Items of the Export menu. */
  | "exports"
  /** The top of the program pane. */
  | "aboveEditor"
  /** The strip above the editor, right of the program's name. */
  | "programBar"
  /** Between the editor and the tabs. */
  | "belowEditor"
  /** The end of the Output tab. */
  | "afterOutput"
  /** Buttons under a failure's message. */
  | "failureActions"
  /** The strip above the diagram, right of the scene tabs. */
  | "diagramBar"
  /** Fills the middle pane, which is positioned: later components lie over earlier ones. */
  | "diagram"
  /** A strip under the diagram. */
  | "belowDiagram"
  /** The right pane. */
  | "closeup"
  /** Right of the caption. */
  | "captionActions"
  /** Among the player's controls, right of the slider. */
  | "controls"
  /** The end of the page, for dialogs and popovers. */
  | "overlay";

const plugged = signal<{ slot: SlotName; View: ComponentType }[]>([]);

/** Adds a component to a slot, after those already there. */
export function plug(slot: SlotName, View: ComponentType): void {
  plugged.value = [...plugged.peek(), { slot, View }];
}

/** Keeps a component off the screen while an event log plays. */
export function forPrograms(View: ComponentType): ComponentType {
  return () => (replaying.value ? null : <View />);
}

export function Slot({ name }: { name: SlotName }) {
  return <>{plugged.value.map(({ slot, View }, index) => slot === name && <View key={index} />)}</>;
}

/** A tab under the editor. */
export interface Tab {
  label: string;
  View: ComponentType;
  /** The number on the tab's badge, which is hidden at 0. */
  count?: () => number;
}

export const tabs = signal<Tab[]>([]);

/** The label of the tab that is open, or nothing if all are shut. */
export const openTab = signal(t("Output"));

export function addTab(tab: Tab): void {
  tabs.value = [...tabs.peek(), tab];
}
