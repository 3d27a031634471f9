package speed

import (
	"fmt"
	"io/fs"
	"slices"
	"testing"

	"shufflescope/scenarios"
	"shufflescope/web/browsertest"
)

// timingRuns notes when the page sends a run, to its socket or its worker.
const timingRuns = `for (const [kind, name] of [[WebSocket, "send"], [Worker, "postMessage"]]) {
	const pass = kind.prototype[name];
	kind.prototype[name] = function (message) {
		if (String(message.request ?? message).includes('"service":"run"')) window.sentAt = performance.now();
		pass.call(this, message);
	};
}`

// timeEdit is the time from sending a program until the whole of its run is painted.
func timeEdit(page *browsertest.Page, program string) float64 {
	browsertest.Eval[bool](page, `Boolean(window.tookMs = new Promise(done => {
		const status = document.querySelector(".status");
		const observer = new MutationObserver(() => status.dataset.running === "false" && done(observer.disconnect()));
		observer.observe(status, {attributes: true});
	}).then(() => `+browsertest.Painted+`).then(() => performance.now() - sentAt))`)
	page.Fill(".editor", program)
	return browsertest.Eval[float64](page, "tookMs")
}

// BenchmarkAnEditOfALessonOnTheSite makes each edit on the server and on the static site in turn.
// It adds an RDD to the program, so no cache has the run or its pictures.
func BenchmarkAnEditOfALessonOnTheSite(b *testing.B) {
	if err := browsertest.BuildSite(); err != nil {
		b.Fatal(err)
	}
	homes := []string{browsertest.URL(""), browsertest.NewHost(b).URL}
	for _, id := range []string{"word-count", "range-bounds", "sort-merge-join", "splitting-skew", "star-schema", "spill"} {
		b.Run(id, func(b *testing.B) {
			program, err := fs.ReadFile(scenarios.Folders, id+"/program.py")
			if err != nil {
				b.Fatal(err)
			}
			var pages [2]*browsertest.Page
			for side, home := range homes {
				pages[side] = browsertest.NewPage(b)
				pages[side].BeforeEachLoad(timingRuns)
				pages[side].Visit(home + "?lesson=" + id)
				pages[side].WaitForRun()
				pages[side].Do(stopInspecting)
			}
			pages[1].Wait(`navigator.serviceWorker.controller`)
			var ms [2][]float64
			for b.Loop() {
				edited := fmt.Sprintf("v%d = sc.parallelize([%[1]d])\n%s", len(ms[0]), program)
				for side, page := range pages {
					ms[side] = append(ms[side], timeEdit(page, edited))
				}
			}
			median := func(ms []float64) float64 { return slices.Sorted(slices.Values(ms))[len(ms)/2] }
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(ms[0]), "server-ms")
			b.ReportMetric(median(ms[1]), "site-ms")
			b.ReportMetric(median(ms[1])/median(ms[0]), "ratio")
			b.ReportMetric(ms[1][0]/ms[0][0], "first-edit-ratio")
		})
	}
}
