package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"shufflescope/web"
	"shufflescope/web/browsertest"
)

func TestADroppedCourseKeepsItsLayoutAndWhatFits(t *testing.T) {
	course := filepath.Join(t.TempDir(), "course")
	for name, text := range map[string]string{
		"week1/intro.py": "print('first')", "week2/sales.py": "print(spark.read.csv('../data/sales.csv').first(), open('notes/a.txt').read())",
		"week2/notes/a.txt": "beside", "data/sales.csv": "sold" + strings.Repeat("\n", 3000), "slides.pdf": strings.Repeat("x", 2000),
	} {
		if err := os.MkdirAll(filepath.Join(course, filepath.Dir(name)), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(course, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	config := web.DefaultConfig()
	config.Limits.Engine.FileBytes = 4 << 10
	page := browsertest.NewPage(t)
	page.Visit(browsertest.NewServer(t, config).URL)
	page.WaitForRun()
	page.Drop(course)
	page.WaitFor("dialog >> Which program")
	page.Screenshot("course-programs")
	page.Click("dialog button >> course/week2/sales.py")
	page.WaitFor(".output >> Row(_c0='sold') beside")
	page.WaitFor(".notice >> Left out ../slides.pdf")
	page.Click(".tab >> Files")
	page.WaitFor(".file-name >> ../data/sales.csv")
	page.Screenshot("course-files")
}

func TestRowsAreMadeUpForAMissingFileAndSaySo(t *testing.T) {
	page := browsertest.OpenProgram(t, `sales = spark.read.csv("../data/sales.csv", "id int, city string, day date, price decimal(5,2)", header=True, sep=";", dateFormat="dd.MM.yyyy")
print(sales.dropna().count(), "whole rows")
sales.show(3)`)
	page.Screenshot("make-up-rows")
	page.Click("button >> Make up rows")
	page.WaitFor(".output >> 60 whole rows")
	page.WaitFor(".note.warning >> The rows of ../data/sales.csv are made up")
	page.Screenshot("made-up-output")
	page.Click(".tab >> Files")
	page.WaitFor(".files .badge >> made up")
	page.Screenshot("made-up-file")
}

func TestSkippedRowGroupsOpenFromTheStory(t *testing.T) {
	page := browsertest.OpenProgram(t, `rows = spark.range(0, 1200, 1, 2).selectExpr("id", "concat('c', id div 200 % 3 * 2 + id % 2 * 6) AS city")
rows.write.option("parquet.block.row.count.limit", 200).parquet("orders")
print(spark.read.parquet("orders").where("id >= 500 and city = 'c4'").collect()[0])`)
	for page.ToStart(); !strings.Contains(page.Text(".caption"), "is pushed into the scan"); page.Press(kb.ArrowRight) {
		if strings.Contains(page.Text(".caption"), "learn the columns") {
			page.Screenshot("parquet-schema-job")
		}
	}
	page.WaitFor(".skipped >> id: 0 to 199")
	page.Screenshot("row-groups")
	page.CheckAccessibility()
}
