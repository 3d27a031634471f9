import { t } from "../text";
import "./document";
import "../compose/kinds.css";
import "../styles/reference.css";

const search = document.querySelector<HTMLInputElement>("#reference-search");

search?.addEventListener("input", () => {
  const words = search.value.toLowerCase().split(" ");
  for (const section of document.querySelectorAll<HTMLElement>(".reference")) {
    const rows = [...section.querySelectorAll<HTMLElement>("tbody tr")];
    for (const row of rows) row.hidden = !words.every((word) => row.textContent.toLowerCase().includes(word));
    section.hidden = rows.every(({ hidden }) => hidden);
  }
  const found = document.querySelector(".reference:not([hidden])");
  document
    .getElementById("reference-none")
    ?.replaceChildren(found ? "" : t("Nothing matches “{sought}”.", { sought: search.value }));
});
