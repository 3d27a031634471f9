import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { homeURL, onLoopback } from "../documents/link";
import { onSite } from "../store/start";
import { rich, t } from "../text";
import { b, tag } from "../text/tags";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { closeRoom, followers, hasRoom, openRoom } from "./presenter";
import { role, spaced, status } from "./state";

const inviting = signal(false);

export function invite(): void {
  inviting.value = true;
}

function close(): void {
  inviting.value = false;
}

/** The addresses at which a class can reach this server, or undefined until they are known. */
function useAddresses(): string[] | undefined {
  const addresses = useSignal(onLoopback ? undefined : [homeURL()]);
  // A restart may have opened the server to the network.
  useEffect(() => {
    if (!onLoopback || !status.value) return;
    fetch("room/addresses")
      .then(async (answer) => {
        addresses.value = await answer.json();
      })
      .catch(() => {}); // the next connection asks again
  }, [status.value]);
  return addresses.value;
}

function OnlyThisComputer() {
  return (
    <div class="note warning">
      <p>
        {rich(
          "<b>Only this computer can join so far.</b> To open the server to the class, stop it and start it again with the command below. The room keeps its code.",
          { b },
        )}
      </p>
      <CopyField label={t("Command")} text={/* not wording */ `shufflescope serve --listen :${location.port || 80}`} />
    </div>
  );
}

function Invitation({ code }: { code: string }) {
  const addresses = useAddresses();
  const picked = useSignal("");
  if (!addresses) return null;
  const home = picked.value || addresses[0] || homeURL();
  const link = `${home}?room=${code}`;
  return (
    <>
      <div class="invitation">
        <div>
          {rich("<p>Scan the square, or go to</p><where>{home}join</where><p>and type</p><what>{code}</what>", {
            home: home.replace(/^https?:\/\//, ""),
            code: spaced(code),
            p: tag("p"),
            where: tag("p", "invitation-address"),
            what: tag("p", "invitation-code"),
          })}
        </div>
        <img src={`room/qr.svg?url=${encodeURIComponent(link)}`} alt={t("QR code for {link}", { link })} />
      </div>
      {addresses.length === 0 ? <OnlyThisComputer /> : <CopyField label={t("Or send the link")} text={link} />}
      {addresses.length > 1 && (
        <label class="field">
          {t("This computer is on several networks. Choose the one that the class is on.")}
          <select
            onChange={(event) => {
              picked.value = event.currentTarget.value;
            }}
          >
            {addresses.map((address) => (
              <option key={address}>{address}</option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}

function OpenRoom() {
  const end = () => {
    closeRoom();
    close();
  };
  return (
    <Dialog title={t("Join this room")} onClose={close} wide>
      {status.value ? <Invitation code={status.value.code} /> : <p>{t("Connecting…")}</p>}
      <div class="row end">
        <span class="muted invitation-count" role="status">
          {t("{n} joined", { n: followers.value })}
        </span>
        <button type="button" class="button" onClick={end}>
          {t("Close the room")}
        </button>
        <button type="button" class="button primary" onClick={close}>
          {t("Continue")}
        </button>
      </div>
    </Dialog>
  );
}

function Choice() {
  const resumable = hasRoom();
  return (
    <Dialog title={t("Classroom")} onClose={close}>
      <p>
        {t(
          "In a room, students follow your program, step and selection on their own laptops and phones. They can branch off to experiment, and answer a lesson’s predictions. Nobody needs an account.",
        )}
      </p>
      <div class="row">
        {resumable && (
          <button type="button" class="button primary" onClick={() => openRoom()}>
            {t("Resume my room")}
          </button>
        )}
        <button type="button" class={resumable ? "button" : "button primary"} onClick={() => openRoom({ fresh: true })}>
          {resumable ? t("Open a new room") : t("Open a room")}
        </button>
        <a class="button" href="join">
          {t("Join with a code")}
        </a>
      </div>
    </Dialog>
  );
}

function NeedsTheServer() {
  return (
    <Dialog title={t("Rooms need the server")} onClose={close}>
      <p>
        {t(
          "In a room, a class follows the presenter’s screen. This copy of Shufflescope runs in your browser alone, so it cannot open a room or join one.",
        )}
      </p>
      <p>{t("To join a room, go to the address on the presenter’s screen.")}</p>
      <CopyField
        label={t("To open one, start Shufflescope on your own computer")}
        text={/* not wording */ "shufflescope serve --listen :8080"}
      />
    </Dialog>
  );
}

export function InviteDialog() {
  if (!inviting.value) return null;
  if (onSite) return <NeedsTheServer />;
  return role.value === "presenter" ? <OpenRoom /> : <Choice />;
}
