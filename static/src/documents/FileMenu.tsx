import { choose } from "../files/choose";
import { openFiles } from "../files/open";
import { programOpen } from "../shell/panes";
import { start } from "../store/start";
import { step } from "../store/story";
import type { Workspace } from "../store/wire";
import { baseName, extensions, language, nativeRuntime, workspace } from "../store/workspace";
import { t } from "../text";
import { download } from "../ui/download";
import { Menu, MenuItem } from "../ui/Menu";
import { showDrafts } from "./DraftList";
import { openUntouched } from "./drafts";
import { encode } from "./encoding";

export function saveWorkspace(): void {
  download(`${baseName()}.shufflescope`, encode({ workspace: workspace.peek(), step: step.peek()?.id }));
}

export function chooseAndOpen(): void {
  choose(openFiles);
}

export function newProgram(): void {
  openUntouched({ program: "", runtime: "core" });
  programOpen.value = true;
}

/** Each starts with something that runs, since only Python has the composer to start from. */
const starters = {
  scala: /* not wording */ `val reducers = 2  // knob 1..4

val lines = sc.parallelize(Seq("to be or", "not to be"), 2)
val counts = lines
  .flatMap(_.split(" "))
  .map(word => (word, 1))
  .reduceByKey(_ + _, reducers)
counts.collect().foreach(println)
`,
  sql: /* not wording */ `SET spark.sql.shuffle.partitions = 3;  -- knob 1..12: reducers

CREATE TEMP VIEW sales AS
SELECT * FROM VALUES ('Oslo', 3), ('Lima', 4), ('Oslo', 5) AS sales(city, amount);

SELECT city, sum(amount) AS total
FROM sales
GROUP BY city;
`,
  notebook: /* not wording */ `# %% Make a view
sales = spark.createDataFrame([("Oslo", 3), ("Lima", 4), ("Oslo", 5)], ["city", "amount"])
sales.createOrReplaceTempView("sales")

# %% Query it
%sql
SELECT city, sum(amount) AS total FROM sales GROUP BY city
`,
};

function startFrom(starter: Pick<Workspace, "program" | "language">): void {
  openUntouched({ ...starter, runtime: nativeRuntime(starter.language) });
  programOpen.value = true;
}

export function FileMenu() {
  return (
    <Menu label={t("File")}>
      <MenuItem label={t("New")} detail={t("An empty canvas")} onClick={newProgram} />
      <MenuItem label={t("Start in Scala")} onClick={() => startFrom({ program: starters.scala, language: "scala" })} />
      <MenuItem label={t("Start in SQL")} onClick={() => startFrom({ program: starters.sql, language: "sql" })} />
      <MenuItem label={t("Start a notebook")} onClick={() => startFrom({ program: starters.notebook })} />
      <MenuItem
        label={t("Open…")}
        detail={t("A program, notebook, workspace, data file or event log")}
        onClick={chooseAndOpen}
      />
      <MenuItem label={t("Open a folder…")} onClick={() => choose(openFiles, { folder: true })} />
      <MenuItem label={t("Drafts…")} detail={t("All that you have changed in this browser")} onClick={showDrafts} />
      <MenuItem label={t("The opening example")} onClick={() => openUntouched(start.opening ?? start.workspace)} />
      <hr />
      <MenuItem
        label={t("Save workspace")}
        detail={t("The program with its files and settings")}
        onClick={saveWorkspace}
      />
      <MenuItem
        label={t("Save program")}
        detail={t("The text alone, as a .{extension} file", { extension: extensions[language.value] })}
        onClick={() => download(`${baseName()}.${extensions[language.value]}`, workspace.peek().program)}
      />
    </Menu>
  );
}
