import { settingsInForce } from "../compare/review";
import type { OfferedSetting } from "../store/wire";
import { t } from "../text";
import { FieldRow } from "./Fields";
import { setConfig } from "./gestures";
import { catalog } from "./state";

function Setting({ entry, label, suggestions }: OfferedSetting) {
  const value = settingsInForce.value[entry.name] ?? "";
  const set = (chosen: string) =>
    (chosen || entry.default) && setConfig([{ key: entry.name, value: chosen || entry.default }]);

  const control = entry.kind === "boolean" ? "choice" : "number";
  return (
    <div class="setting">
      <FieldRow
        field={{
          key: entry.name,
          label: label.replaceAll(".", ".\u200b"),
          control,
          value,
          placeholder: entry.default,
          suggestions,
        }}
        value={value}
        onChange={set}
        whenDone
      />
      <p class="muted">{entry.doc}</p>
    </div>
  );
}

/** Spark SQL's settings. A change is written into the program at once. */
export function Settings() {
  const rows = (leading: boolean) =>
    catalog.value.offered.map((each) => each.leading === leading && <Setting key={each.label} {...each} />);
  return (
    <details class="sql-settings">
      <summary>{t("Shuffle, join and AQE settings")}</summary>
      {rows(true)}
      <details>
        <summary>{t("All the other settings")}</summary>
        {rows(false)}
      </details>
    </details>
  );
}
