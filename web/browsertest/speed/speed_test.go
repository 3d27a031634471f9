// Package speed times the page in Chromium. "make bench" runs it, and docs/performance.md has the targets.
package speed

import (
	"context"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"shufflescope/scenarios"
	"shufflescope/web/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func report(b *testing.B, ms []float64) {
	slices.Sort(ms)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ms[len(ms)/2], "median-ms")
	b.ReportMetric(ms[(len(ms)*95+99)/100-1], "p95-ms")
	b.ReportMetric(ms[len(ms)-1], "slowest-ms")
}

// stopInspecting leaves the page as a user has it. By default, chromedp is sent a copy of every websocket message.
var stopInspecting = chromedp.Func(func(ctx context.Context, tab *chromedp.Target) error {
	for _, disable := range []cdp.Command[cdp.Empty, cdp.Empty]{network.Disable, css.Disable, dom.Disable} {
		if _, err := cdp.Call(ctx, tab, disable, cdp.Empty{}); err != nil {
			return err
		}
	}
	return nil
})

// timeEdits times each program from the moment that the page sends it until its diagram, which has the name, is painted.
func timeEdits(b *testing.B, program func(name string) string) {
	page := browsertest.Open(b)
	page.Do(stopInspecting)
	browsertest.Eval[bool](page, `(send => {
		WebSocket.prototype.send = function (text) {
			if (text.includes('"service":"run"')) window.sentAt = performance.now();
			send.call(this, text);
		};
		return true;
	})(WebSocket.prototype.send)`)
	var ms []float64
	for b.Loop() {
		name := fmt.Sprintf("v%dx", len(ms))
		browsertest.Eval[bool](page, fmt.Sprintf(`Boolean(window.tookMs = new Promise((done, fail) => {
			setTimeout(fail, 60_000, new Error("gave up waiting for the edit's diagram"));
			const drawn = () => document.querySelector(".diagram-scene")?.textContent.includes(%q);
			const observer = new MutationObserver(() => drawn() && done(observer.disconnect()));
			observer.observe(document.querySelector(".diagram-scenes"), {childList: true});
		}).then(() => %s).then(() => performance.now() - sentAt))`, name, browsertest.Painted))
		page.Fill(".editor", program(name))
		ms = append(ms, browsertest.Eval[float64](page, "tookMs")) // polling would take CPU time from the edit
		page.WaitForRun()
	}
	report(b, ms)
}

func BenchmarkAnEditUntilItIsDrawn(b *testing.B) {
	timeEdits(b, func(name string) string {
		return strings.NewReplacer("g = ", name+" = ", " g.", " "+name+".").Replace(browsertest.ThreeStages)
	})
}

func BenchmarkAHundredRDDsUntilTheyAreDrawn(b *testing.B) {
	timeEdits(b, func(name string) string {
		return name + " = sc.parallelize([(1, 1), (2, 2), (3, 3)], 3)\nr = " + name + "\n" +
			strings.Repeat("r = r.map(lambda kv: kv).filter(lambda kv: kv[1] > 0).reduceByKey(max)\n", 33) + "r.collect()"
	})
}

// timeFrame is the time that the page spends on a move: in its handlers, and in the frame that shows it.
// The wait for that frame to begin is left out.
func timeFrame(move string) string {
	return `(async () => {
		await ` + browsertest.Painted + `;
		const frame = new Promise(done => requestAnimationFrame(() => {
			const begun = performance.now(), {port1, port2} = new MessageChannel();
			port1.onmessage = () => done(performance.now() - begun);
			port2.postMessage("arrives after the paint");
		}));
		const scrubber = document.querySelector(".scrubber input"), start = performance.now();
		` + move + `;
		for (let turn = 0; turn < 10; turn++) await null; // Preact renders in a microtask
		return performance.now() - start + await frame;
	})()`
}

// firstLook is how long a person looks at a new diagram before the first move.
const firstLook = 2 * time.Second

// BenchmarkTheWorkOfAStep times the script, style, layout and paint that a key or a scrub causes.
func BenchmarkTheWorkOfAStep(b *testing.B) {
	const (
		step  = `document.body.dispatchEvent(new KeyboardEvent("keydown", {key: +scrubber.value < +scrubber.max ? "ArrowRight" : "Home", bubbles: true}))`
		scrub = `scrubber.value = (+scrubber.value + 7) % (+scrubber.max + 1); scrubber.dispatchEvent(new Event("input", {bubbles: true}))`
	)
	skewedJoin, err := fs.ReadFile(scenarios.Folders, "splitting-skew/program.py")
	if err != nil {
		b.Fatal(err)
	}
	for _, graph := range [][2]string{
		{"three-stages", browsertest.ThreeStages},
		{"200-partitions", "sc.parallelize(range(2000), 200).keyBy(lambda n: n % 500).reduceByKey(max, 200).count()"},
		{"skewed-join", string(skewedJoin)},
	} {
		for _, move := range [][2]string{{"step", step}, {"scrub", scrub}} {
			b.Run(graph[0]+"/"+move[0], func(b *testing.B) {
				page := browsertest.OpenProgram(b, graph[1])
				page.Do(stopInspecting)
				page.Prefer("light", "no-preference")
				time.Sleep(firstLook)
				var ms []float64
				for b.Loop() {
					before := page.Step()
					ms = append(ms, browsertest.Eval[float64](page, timeFrame(move[1])))
					if page.Step() == before {
						b.Fatalf("the player stayed at %s", before)
					}
				}
				report(b, ms)
			})
		}
	}
}
