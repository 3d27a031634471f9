/** Taking a run elsewhere: as a link, a picture, an offline page or a script. */
import { forPrograms, plug } from "../shell/slots";
import { offline } from "../store/start";
import { ExportMenu } from "./Export";
import { ScriptDialog, ScriptItem, ScriptOffer } from "./Script";
import { ShareButton, ShareDialog } from "./Share";

export function install(): void {
  if (!offline) {
    plug("actions", forPrograms(ShareButton));
    plug("exports", forPrograms(ScriptItem));
    plug("failureActions", forPrograms(ScriptOffer));
    plug("overlay", ShareDialog);
    plug("overlay", ScriptDialog);
  }
  plug("actions", ExportMenu);
}
