/** Says how far the engine's download has come, and what to do if it fails. */
import { plug } from "../shell/slots";
import { t } from "../text";
import { loading } from "./download";
import { awaited, getEngine } from "./engine";
import type { LoadProblem } from "./messages";
import "./site.css";

function tryAgain(): void {
  if (loading.peek() !== "network") return;
  loading.value = 0;
  getEngine();
}

function Problem({ problem }: { problem: LoadProblem }) {
  if (problem === "browser")
    return location.protocol === "file:"
      ? t("Programs run only when this page comes from a web server. Put its folder on one.")
      : t("This browser cannot start the engine, which needs WebAssembly. Try another browser.");
  const isGone = problem === "gone";
  return (
    <>
      {isGone
        ? t("This site has been updated. Your work is kept in this browser.")
        : t("The engine could not be downloaded, so changes cannot run yet.")}
      <button type="button" class="button" onClick={isGone ? () => location.reload() : tryAgain}>
        {isGone ? t("Reload") : t("Try again")}
      </button>
    </>
  );
}

function Loading() {
  const now = loading.value;
  if (now === undefined) return null;
  if (typeof now !== "number")
    return (
      <div class="engine-loading failed" role="alert">
        <Problem problem={now} />
      </div>
    );
  return (
    <div class="engine-loading">
      <span role="status">
        {awaited.value
          ? t("This will run as soon as the engine has loaded.")
          : t("Loading the engine that runs your changes. You can read on.")}
      </span>
      <progress aria-label={t("The engine’s download")} value={now} />
    </div>
  );
}

export function install(): void {
  plug("banner", Loading);
  addEventListener("online", tryAgain);
}
