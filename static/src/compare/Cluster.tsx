import { changeWorkspace, workspace } from "../store/workspace";
import { t } from "../text";
import { reviewed } from "./review";

interface CountProps {
  field: "cores" | "executors";
  label: string;
  counts: number[];
  /** What stands for "not chosen". */
  usual: string;
  note?: string;
}

function Count({ field, label, counts, usual, note }: CountProps) {
  const chosen = workspace.value[field] ?? 0;
  return (
    <label class="cluster-count">
      <span class="muted">{label}</span>
      <select
        class="quiet-select"
        name={field}
        value={chosen}
        onChange={({ currentTarget }) => changeWorkspace({ [field]: Number(currentTarget.value) || undefined })}
      >
        {[...new Set([0, ...counts, chosen])]
          .sort((a, b) => a - b)
          .map((count) => (
            <option key={count} value={count}>
              {count || usual}
            </option>
          ))}
      </select>
      {note && <span class="override">{note}</span>}
    </label>
  );
}

/** The size of the modelled cluster. Cores chosen here win over the program's local[N], and say so. */
export function Cluster() {
  const { cores, executors } = workspace.value;
  const run = reviewed.value;
  const own = run?.programCores;
  const usual = (chosen: number | undefined, actual: number | undefined) =>
    !chosen && actual ? t("auto: {actual}", { actual }) : t("auto");
  return (
    <>
      <Count
        field="cores"
        label={t("Cores")}
        counts={[1, 2, 3, 4, 6, 8, 12, 16, 32]}
        usual={own ? `local[${own}]` : usual(cores, run?.cores)}
        note={cores && own && cores !== own ? t("overrides local[{own}]", { own }) : undefined}
      />
      <Count
        field="executors"
        label={t("Executors")}
        counts={[1, 2, 3, 4, 6, 8]}
        usual={usual(executors, run?.executors)}
      />
    </>
  );
}
