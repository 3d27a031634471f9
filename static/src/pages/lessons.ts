import "./document";
import "../lessons/gallery.css";
import { progressOf } from "../lessons/progress";
import { t } from "../text";

function showProgress(): void {
  const tiles = [...document.querySelectorAll<HTMLAnchorElement>(".lesson-tile")];
  for (const tile of tiles) {
    const { done, line } = progressOf(tile.dataset.lesson ?? "");
    tile.classList.toggle("done", done);
    tile.querySelector(".lesson-state")?.replaceChildren(done ? t("✓ Done") : line ? t("Begun") : "");
  }
  const open = tiles.filter((tile) => !tile.classList.contains("done"));
  const resume = document.querySelector<HTMLAnchorElement>("#course-resume");
  if (!resume || open.length === tiles.length) return;
  document
    .getElementById("course-progress")
    ?.replaceChildren(t("{done} of {all} done", { done: tiles.length - open.length, all: tiles.length }));
  resume.hidden = !open[0];
  resume.href = open[0]?.href ?? "";
  resume.textContent = t("Go on with the course");
}

// This also fires when the Back button returns to a page that the browser kept.
addEventListener("pageshow", showProgress);
