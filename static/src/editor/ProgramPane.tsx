import { useLayoutEffect, useRef } from "preact/hooks";
import { FailurePanel } from "../output/FailurePanel";
import { Tabs } from "../output/Tabs";
import { Slot } from "../shell/slots";
import { offline } from "../store/start";
import { programName, workspace } from "../store/workspace";
import { t } from "../text";
import { IconButton } from "../ui/Icon";
import { canRedo, canUndo, editor, redoEdit, undoEdit } from "./editor";

function Editor() {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(editor.dom), []);
  return <div class="editor" ref={holder} />;
}

function Heading() {
  return (
    <div class="pane-bar">
      <h2 class="pane-title">{programName(workspace.value)}</h2>
      <Slot name="programBar" />
      {!offline && (
        <>
          <IconButton icon="undo" label={t("Undo")} disabled={!canUndo.value} onClick={undoEdit} repeats />
          <IconButton icon="redo" label={t("Redo")} disabled={!canRedo.value} onClick={redoEdit} repeats />
        </>
      )}
    </div>
  );
}

export function ProgramPane() {
  return (
    <>
      <Slot name="aboveEditor" />
      <Heading />
      <Editor />
      <FailurePanel />
      <Slot name="belowEditor" />
      <Tabs />
    </>
  );
}
