import "./document";
import "../lessons/gallery.css";
import { progressOf } from "../lessons/progress";

function showProgress(): void {
  const tiles = [...document.querySelectorAll<HTMLAnchorElement>(".lesson-tile")];
  for (const tile of tiles) {
    const { done, line } = progressOf(tile.dataset.lesson ?? "");
    tile.classList.toggle("done", done);
    tile.querySelector(".lesson-state")?.replaceChildren(done ? "✓ Done" : line ? "Begun" : "");
  }
  const open = tiles.filter((tile) => !tile.classList.contains("done"));
  const resume = document.querySelector<HTMLAnchorElement>("#course-resume");
  if (!resume || open.length === tiles.length) return;
  document.getElementById("course-progress")?.replaceChildren(`${tiles.length - open.length} of ${tiles.length} done`);
  resume.hidden = !open[0];
  resume.href = open[0]?.href ?? "";
  resume.textContent = "Go on with the course";
}

// This also fires when the Back button returns to a page that the browser kept.
addEventListener("pageshow", showProgress);
