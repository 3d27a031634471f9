// Package diagram tests what the middle pane draws, and how it is moved about.
package diagram

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"shufflescope/engine/workspace"
	"shufflescope/web/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const cases = "../../../engine/reference/cases/"

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// measured calls a function of measure.js.
func measured[T any](page *browsertest.Page, call string) T {
	return browsertest.Eval[T](page, browsertest.Measuring(call))
}

func element(id string) string { return fmt.Sprintf(`.diagram-scene [data-id=%q]`, id) }

func TestPartitionsHoldTheRecordsThatSparkPutThere(t *testing.T) {
	var recording struct {
		RDDs []struct {
			ID      int
			Records [][]string
		}
	}
	if err := json.Unmarshal([]byte(read(t, cases+"rdd/classic-three-stages.core.json")), &recording); err != nil {
		t.Fatal(err)
	}
	page := browsertest.OpenWorkspace(t, workspace.Workspace{Program: read(t, cases+"rdd/classic-three-stages.py"), Runtime: workspace.Core})
	page.CheckEveryStep(14)
	page.StepTo("job/0")
	if n := measured[int](page, "records('.node').length"); n > 0 {
		t.Errorf("%d records show before any task has run", n)
	}
	page.Press(kb.End)
	page.Click("button >> Show the RDDs inside operators")
	checked := 0
	for _, rdd := range recording.RDDs {
		for partition, want := range rdd.Records {
			cell := fmt.Sprintf("r%dp%d", rdd.ID, partition)
			if got := measured[[]string](page, fmt.Sprintf("records(%q)", element(cell))); !slices.Equal(got, want) {
				t.Errorf("%s shows %q, and Spark had %q", cell, got, want)
			}
			checked++
		}
	}
	if checked < 15 {
		t.Errorf("only %d partitions were checked", checked)
	}
}

func TestPySparkShowsItsOwnJoin(t *testing.T) {
	page := browsertest.OpenWorkspace(t, workspace.Workspace{Program: read(t, cases+"rdd/classic-three-stages.py"), Runtime: workspace.PySpark})
	page.CheckEveryStep(14)
	page.Press(kb.End)
	page.WaitFor(".diagram-scene text >> map side")
	if n := page.Count(".diagram-scene .node"); n != 10 {
		t.Errorf("%d nodes are drawn, for seven variables, two map sides and the driver", n)
	}
}

func TestAPlanChangesInPlaceAndStandsBesideItsFirstForm(t *testing.T) {
	page := browsertest.OpenProgram(t, read(t, "../../../scenarios/switch-to-broadcast/program.py"))
	page.CheckEveryStep(14)
	page.StepTo("query/0/physical")
	join := browsertest.Eval[string](page, `[...document.querySelectorAll(".diagram-scene .node")].find(node => node.textContent.startsWith("SortMergeJoin")).dataset.id`)
	page.StepTo("query/0/replan/2")
	page.WaitFor(element(join) + `[data-state="changed"] >> BroadcastHashJoin`)
	page.Screenshot("replan")
	page.Press(kb.End)
	page.Click("button >> Initial and final")
	page.WaitFor(".diagram-beside text >> SortMergeJoin")
	page.Screenshot("initial-and-final")
	if !browsertest.Eval[bool](page, `document.querySelector(".diagram-beside svg").getBoundingClientRect().right <= document.querySelector(".diagram-scene svg").getBoundingClientRect().left`) {
		t.Error("the initial plan is not left of the final one")
	}
	_, initial := page.Centre(".diagram-beside .node >> collect")
	if _, final := page.Centre(".diagram-scene .node >> collect"); math.Abs(initial-final) > 12 {
		t.Errorf("the two plans end at heights of %.0f and %.0f", initial, final)
	}
}

func TestTheThreeStagesFitALaptopAndAProjector(t *testing.T) {
	page := browsertest.Open(t)
	check := func(name string, labelSize float64) {
		page.Wait(browsertest.Measuring(fmt.Sprintf("labelSize() >= %g && isWhole()", labelSize)))
		page.Screenshot(name)
	}
	check("lineage", 14)
	page.Press(kb.End)
	check("three-stages-laptop", 14)
	page.CheckAccessibility()
	page.Resize(1920, 1080)
	page.Click("button >> Present")
	check("three-stages-projector", 22)
}

func TestManyPartitionsStayReadable(t *testing.T) {
	page := browsertest.OpenProgram(t, `pairs = sc.parallelize(range(1000), 20).map(lambda x: (x % 17, x))
pairs.groupByKey(200).mapValues(len).collect()`)
	page.CheckEveryStep(14)
	page.Press(kb.End)
	page.WaitFor(".diagram-scene text >> 183 empty")
	page.Screenshot("200-partitions")
	if n := page.Count(".diagram-scene *"); n > 800 {
		t.Errorf("the picture has %d shapes", n)
	}
}

func TestLongAndWideTextKeepsToItsPlace(t *testing.T) {
	page := browsertest.OpenProgram(t, `a_name_that_goes_on_and_on_for_much_longer_than_any_node_is_wide = sc.parallelize(
    [("W" * 90, 1), ("<b>&amp;</b>", 2), ("日本語のキー", 3), ("ÅÉÎ ñ ß ü", 4), ("", 10**18)], 2)
a_name_that_goes_on_and_on_for_much_longer_than_any_node_is_wide.groupByKey().mapValues(list).collect()`)
	page.CheckEveryStep(14)
	page.WaitFor(".diagram-scene text >> ('<b>&amp;</b>', 2)")
}

func TestThePlanOfAHashJoinIsLegible(t *testing.T) {
	page := browsertest.OpenProgram(t, `spark.conf.set("spark.sql.adaptive.enabled", False)
spark.conf.set("spark.sql.shuffle.partitions", 2)
flights = spark.createDataFrame([("OSL", 7), ("LIM", 9)], "code string, hour long")
airports = spark.createDataFrame([("OSL", "Oslo")], "code string, city string")
flights.join(airports.hint("shuffle_hash"), "code").collect()`)
	page.CheckEveryStep(14)
}

func TestSeveralBundlesFromOneRDDAreLegible(t *testing.T) {
	page := browsertest.OpenProgram(t, `pairs = sc.parallelize([(1, 1)], 4)
few, more, most = pairs.groupByKey(16), pairs.groupByKey(64), pairs.groupByKey(128)
most.count()`)
	page.CheckEveryStep(14)
}
