import { presenting } from "../present/state";
import { rich, t } from "../text";
import { unseen } from "../text/tags";
import { Icon } from "../ui/Icon";
import { branchOff, comeBack, leaveRoom } from "./follower";
import { invite } from "./Invite";
import { followers } from "./presenter";
import { following } from "./shared";
import { role, spaced, status } from "./state";

export function RoomButton() {
  if (role.value === "follower") return null;
  if (!role.value) {
    return (
      <button type="button" class="button quiet" onClick={invite}>
        {t("Classroom")}
      </button>
    );
  }
  return (
    <button type="button" class="button room-button" title={t("Show how to join")} onClick={invite}>
      {status.value ? <strong>{spaced(status.value.code)}</strong> : t("Reconnecting…")}
      <Icon name="people" /> {rich("{n}<unseen> joined</unseen>", { n: followers.value, unseen })}
    </button>
  );
}

/** Present mode hides the masthead, and latecomers still need the code. */
export function ProjectedRoomButton() {
  return presenting.value ? <RoomButton /> : null;
}

function situation(): string {
  const now = status.value;
  if (!now) return t("Connecting to the room…");
  if (!now.presenter)
    return t("Waiting for room {code} to open. Is that the code on the screen?", { code: spaced(now.code) });
  if (!following.value) return t("You are exploring on your own.");
  return now.present
    ? t("Following room {code}", { code: spaced(now.code) })
    : t("The presenter is away, and the room is kept.");
}

export function FollowerBar() {
  if (role.value !== "follower") return null;
  const open = Boolean(status.value?.presenter);
  return (
    <div class={following.value ? "room-bar" : "room-bar alone"}>
      <Icon name="people" />
      <span role="status">{situation()}</span>
      {status.value && !open && (
        <a class="button" href="join">
          {t("Type another code")}
        </a>
      )}
      {open && (
        <button
          type="button"
          class={following.value ? "button" : "button primary"}
          onClick={following.value ? branchOff : comeBack}
        >
          {following.value ? t("Explore") : t("Back to the presenter")}
        </button>
      )}
      <button type="button" class="button quiet" onClick={leaveRoom}>
        {t("Leave")}
      </button>
    </div>
  );
}
