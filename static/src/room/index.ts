/** The classroom: a presenter's page is mirrored on its followers' through web/room. */
import { effect } from "@preact/signals";
import { addAside } from "../player/aside";
import { forPrograms, plug } from "../shell/slots";
import { onSite } from "../store/start";
import { FollowerBar, ProjectedRoomButton, RoomButton } from "./Bar";
import { codeInAddress, joinRoom, livePoll } from "./follower";
import { InviteDialog, invite } from "./Invite";
import { pollAside } from "./Poll";
import { openRoom, tabWasPresenting } from "./presenter";
import { following, voting } from "./shared";
import { role } from "./state";
import "./room.css";

export { codeInAddress };

/** During a vote a follower sees the question and the presenter's picture, and can open nothing else. */
function holdBackTheAnswer(): void {
  const on = livePoll.value !== null && livePoll.value.answer === undefined;
  voting.value = on;
  document.body.classList.toggle("voting", on);
  document.body.classList.toggle("voting-apart", on && !following.value);
  for (const id of ["masthead", "diagram-bar", "closeup-pane"])
    document.getElementById(id)?.toggleAttribute("inert", on);
}

export function install(): void {
  plug("actions", forPrograms(RoomButton));
  plug("diagramBar", ProjectedRoomButton);
  plug("banner", FollowerBar);
  plug("overlay", InviteDialog);
  addAside(pollAside);
  effect(holdBackTheAnswer);
  role.subscribe((now) => document.body.classList.toggle("follower", now === "follower"));
}

/** Joins the room in the address, or takes up the one that this tab presented before a reload. */
export function enterRoom(): void {
  const code = codeInAddress();
  if (code !== null && onSite) invite();
  else if (code !== null) joinRoom(code, { branched: history.state?.draft !== undefined });
  else if (!onSite && tabWasPresenting()) openRoom();
}
