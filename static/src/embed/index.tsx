/** The bare form of the page, for a frame in another site. */
import { effect } from "@preact/signals";
import { Knobs } from "../compose/Knobs";
import { linkTo } from "../documents/link";
import { lesson } from "../lessons/state";
import { programOpen } from "../shell/panes";
import { plug } from "../shell/slots";
import { embeds } from "../store/embedding";
import { offline } from "../store/start";
import { step } from "../store/story";
import { isBorrowed, workspace } from "../store/workspace";
import { t } from "../text";
import { IconButton } from "../ui/Icon";
import "./embed.css";

async function openWhole(): Promise<void> {
  const address = new URL(location.href);
  address.searchParams.delete("embed");
  const changed = !offline && (!lesson.peek() || !isBorrowed());
  const link = changed && (await linkTo({ workspace: workspace.peek(), step: step.peek()?.id }));
  if (link) address.hash = new URL(link).hash;
  open(address, "_blank", "noopener");
}

function OpenButton() {
  return <IconButton icon="outside" label={t("Open in Shufflescope")} onClick={openWhole} />;
}

export function install(): void {
  document.body.classList.add("embedded");
  document.body.classList.toggle("with-program", embeds.program);
  plug("controls", OpenButton);
  if (embeds.knobs && !embeds.program) plug("belowDiagram", Knobs);
  effect(() => {
    if (programOpen.value !== embeds.program) programOpen.value = embeds.program;
  });
}
