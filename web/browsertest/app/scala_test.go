package app

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"shufflescope/web/browsertest"
)

const inScala = `val reducers = 2  // knob 1..4
val sales = Seq(("Oslo", 3), ("Lima", 4), ("Oslo", 5)).toDF("city", "amount")
val totals = sales
  .repartition(reducers, $"city")
  .groupBy("city").sum("amount")
totals.show()
`

func TestPastedScalaRunsAndIsEditedAsScala(t *testing.T) {
	page := browsertest.FirstVisit(t)
	page.Click("button >> File")
	page.Click("button >> An empty canvas")
	page.Paste(".cm-content", inScala)
	page.WaitFor(".pane-title >> program.scala")
	page.WaitFor(".output >> |Oslo|")
	page.WaitFor(".tok-keyword >> val")
	page.WaitFor(".knob label >> reducers")
	page.WaitForRun()
	page.Screenshot("scala")
	page.CheckAccessibility()

	page.Click("#compose-toggle")
	page.WaitFor("body >> The composer writes Python")

	page.Click(".cm-line >> totals.show()")
	page.Press(kb.End)
	page.Insert("\ntotals.exce")
	page.Press("p")
	page.WaitFor(".cm-completionLabel >> except")
	page.Screenshot("scala-completion")
}

func TestAScalaNotebookOpensWithItsOtherCells(t *testing.T) {
	page := browsertest.FirstVisit(t)
	page.Drop(writeFile(t, "sales.scala", `// Databricks notebook source
Seq(("Oslo", 3), ("Oslo", 5)).toDF("city", "amount").createOrReplaceTempView("sales")

// COMMAND ----------

// MAGIC %python
// MAGIC print(spark.table("sales").count(), "rows")

// COMMAND ----------

display(spark.sql("SELECT city, sum(amount) FROM sales GROUP BY city"))
`))
	page.WaitFor(`.cell-run[data-cell="2"] .output >> 2 rows`)
	page.WaitFor(`.cell-run[data-cell="3"] .output >> |Oslo|8`)
	page.Screenshot("scala-notebook")
}
