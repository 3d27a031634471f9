package app

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"shufflescope/web/browsertest"
)

const export = `# Databricks notebook source
# MAGIC %md ## Sales <b>by</b> city

# COMMAND ----------

# DBTITLE 1,Load
sales = spark.createDataFrame([("Oslo", 3), ("Lima", 4), ("Oslo", 5)], ["city", "amount"])
sales.createOrReplaceTempView("sales")

# COMMAND ----------

# MAGIC %sh ls

# COMMAND ----------

print(salez.count())

# COMMAND ----------

# MAGIC %sql
# MAGIC SELECT city, sum(amount) AS total
# MAGIC FROM sales GROUP BY city

# COMMAND ----------

sc.setJobDescription("the count")
print(_sqldf.count(), "cities")
`

func TestANotebookShowsEachCellWithItsOutputAndJobs(t *testing.T) {
	page := browsertest.FirstVisit(t)
	page.Drop(writeFile(t, "sales.py", export))
	page.WaitFor(`.cell-run.ran[data-cell="6"] .output >> 2 cities`)
	page.WaitForRun()
	page.WaitFor(`.cell-run.prose >> Sales <b>by</b> city`)
	page.WaitFor(`.cell-run.skipped[data-cell="3"] >> no shell`)
	page.WaitFor(`.cell-run[data-cell="4"] .failure >> Did you mean 'sales'?`)
	page.WaitFor(`.cell-run[data-cell="5"] .output >> |Oslo|8`)
	page.WaitFor(".status >> 1 cell did not finish")
	page.Screenshot("notebook")
	page.CheckAccessibility()

	page.Click(`.cell-run[data-cell="5"] button >> Job 0`)
	page.WaitFor(`.caption[data-step^="job/0"]`)
	page.WaitFor(".tok-keyword >> SELECT")
	page.WaitFor(`.cell-run[data-cell="6"] button >> the count`)
	page.Screenshot("notebook-job")
}

func TestSQLIsEditedAndKeptAsALanguageOfItsOwn(t *testing.T) {
	page := browsertest.FirstVisit(t)
	page.Click("button >> File")
	page.Click("button >> Start in SQL")
	page.WaitFor(".output >> |Oslo|8")
	page.WaitFor(".tok-keyword >> SELECT")
	page.WaitFor(".knob label >> reducers")
	page.WaitForRun()
	page.Screenshot("sql")
	page.CheckAccessibility()

	page.TabTo(".knob input")
	page.Press(kb.ArrowRight)
	page.WaitFor(".cm-line >> partitions = 4;")

	page.Click(".cm-line:last-child")
	page.Insert("SELECT ")
	page.Press("amo")
	page.WaitFor(".cm-completionLabel >> amount")
	page.Screenshot("sql-completion")
	page.Press("nt FROM sales")
	page.WaitFor(".failure >> line 9")
	page.WaitFor(".failed-span >> amont")
	page.Screenshot("sql-failure")

	page.Reload()
	page.WaitFor(".failed-span >> amont")
	page.Click("button >> File")
	if path := page.Download("button >> Save program"); !strings.HasSuffix(path, "program.sql") {
		t.Errorf("the program was saved as %s", path)
	}
}
