package web

import (
	"encoding/json"
	"fmt"
	"html"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"shufflescope/engine/workspace"
	"shufflescope/web/client"
	"shufflescope/web/lesson"
	"shufflescope/web/protocol"
)

const (
	sums    = "print(sorted(sc.parallelize([(1, 2), (3, 4), (1, 5)], 2).reduceByKey(lambda a, b: a + b).collect()))"
	summed  = "[(1, 7), (3, 4)]\n"
	endless = "while True: pass"
)

func TestAClassGetsOneDrawnRun(t *testing.T) {
	url := start(t, nil)
	var class sync.WaitGroup
	for range 20 {
		page := open(t, url)
		class.Go(func() {
			told := ask(page, client.Run(sums))
			if wantOutput(t, told, summed); len(told.Steps) == 0 || !strings.Contains(told.Scene("job-0").SVG, "reduceByKey") {
				t.Errorf("%d steps came, and no drawing of the job", len(told.Steps))
			}
		})
	}
	class.Wait()
	wantOutput(t, ask(open(t, url), client.Run(sums)), summed)
	if runs := health(url).Runs; runs != 1 {
		t.Errorf("it ran %d times", runs)
	}
}

func TestALessonsTextComesWithItsRun(t *testing.T) {
	url := start(t, nil)
	request := client.Run(sums)
	request.Params = []byte(`{"lesson": {"text": "---\ntitle: Sums\nquestion: Why?\n---\nIt printed {{ output }}"}}`)
	answer, err := open(t, url).Ask(request)
	if err != nil {
		t.Fatal(err)
	}
	var last struct{ Telling lesson.Telling }
	if err := json.Unmarshal(answer.Data[len(answer.Data)-2], &last); err != nil || len(last.Telling.Pages) != 1 {
		t.Fatalf("before the review came %s (%v)", answer.Data[len(answer.Data)-2], err)
	}
	if text := html.UnescapeString(last.Telling.Pages[0].HTML); !strings.Contains(text, strings.TrimSpace(summed)) {
		t.Errorf("the lesson says %s", text)
	}
	if runs := health(url).Runs; runs != 1 {
		t.Errorf("it ran %d times", runs)
	}
}

func TestAProgramLeavesNothingForTheNext(t *testing.T) {
	page := open(t, start(t, nil))
	const probe = "import math, random, sys\nprint(math.pi, random.random(), sys.argv, len([1]), sc.parallelize([1]).id())"
	alone := ask(page, client.Run(probe))
	ask(page, client.Run("import math, random, sys\nrandom.seed(5)\nsys.argv.append('x')\nlen = 3\nsc.parallelize([1]).saveAsTextFile('out')\nmath.pi = 3"))
	wantOutput(t, ask(page, client.Run(probe+" # again")), alone.Output)
	wantFailure(t, ask(page, client.Run("sc.textFile('out').count()")), "out")
	wantFailure(t, ask(page, client.Run("print(open('web.go').read())")), "web.go")
}

func TestRunawayProgramsNameTheirLimitAndTheServerLives(t *testing.T) {
	page := open(t, start(t, func(c *Config) { c.Limits.Memory = 256 << 20 }))
	for program, want := range map[string]string{
		"def f(n): return f(n + 1)\nf(0)":                "recursion",
		"x = []\nwhile True: x.append('x' * 1_000_000)":  "limit",
		"x = 'x' * 10**12":                               "limit",
		"while True: print('x' * 1000)":                  "limit",
		"sc.parallelize([1], 10**6).count()":             "partitions",
		"x = 1\n#" + strings.Repeat("x", 300<<10) + "\n": "--max-program",
	} {
		wantFailure(t, ask(page, client.Run(program)), want)
	}
	wantOutput(t, ask(page, client.Run(sums)), summed)

	page = open(t, start(t, func(c *Config) { c.Limits.Time = 200 * time.Millisecond }))
	told := ask(page, client.Run("print('before')\n"+endless))
	if wantFailure(t, told, "time limit of 200ms"); told.Output != "before\n" || told.Failure.Span.Line != 2 {
		t.Errorf("it printed %q, and stopped at line %d", told.Output, told.Failure.Span.Line)
	}
}

// untilSlow starts a program, and reads until it has left the fast lane.
func untilSlow(page *client.Page, program string) {
	must(0, page.Send(client.Run(program)))
	for !must(page.Next()).Slow {
	}
}

func TestEndlessLoopsMoveAsideAndStopWhenReplaced(t *testing.T) {
	url := start(t, func(c *Config) { c.Limits.Time = time.Hour })
	first, second := open(t, url), open(t, url)
	untilSlow(first, endless)
	untilSlow(second, endless+" # too")
	wantOutput(t, ask(open(t, url), client.Run(sums)), summed)

	// The only slow worker is free for a third only once both have let go of it.
	wantOutput(t, ask(first, client.Run("print(1)")), "1\n")
	second.Close()
	for loops := 4_000_000; ; loops *= 2 {
		answer := must(first.Ask(client.Run(fmt.Sprintf("print('a')\n%s\nfor i in range(%d): pass\nprint('a')", sums, loops))))
		told := must(answer.Read())
		wantOutput(t, told, "a\n"+summed+"a\n")
		ids := map[string]bool{}
		for _, step := range told.Steps {
			ids[step.ID] = true
		}
		if len(ids) != len(told.Steps) {
			t.Errorf("%d steps have %d ids", len(told.Steps), len(ids))
		}
		if t.Failed() || slices.ContainsFunc(answer.Waits, func(wait protocol.Reply) bool { return wait.Slow }) {
			return
		}
	}
}

func TestProgressIsToldWhileARunLastsAndIsNotKept(t *testing.T) {
	url := start(t, func(c *Config) { c.Limits.Time = time.Hour })
	page := open(t, url)
	must(0, page.Send(client.Run("def spin(n):\n    while n: pass\nsc.parallelize([1, 1], 2).foreach(spin)")))
	for !strings.Contains(string(must(page.Next()).Data), "Job 0, stage 0: 0 of 2 tasks done") {
	}
	wantOutput(t, ask(page, client.Run(sums)), summed)
	if cached := must(page.Ask(client.Run(sums))); len(cached.Progress) > 0 || len(cached.Data) == 0 {
		t.Errorf("the cached answer has %d parts, and the progress %s", len(cached.Data), cached.Progress)
	}
}

func TestFilesAreSentOnceAndBounded(t *testing.T) {
	url := start(t, func(c *Config) { c.Limits.Engine.FileBytes, c.HeldBytes = 1<<20, 2<<20 })
	withLines := func(lines int) protocol.Request {
		request := client.Run("print(sc.textFile('f').count())")
		request.Workspace.Files = []workspace.File{{Name: "f", Data: []byte(strings.Repeat(strings.Repeat("x", 1023)+"\n", lines))}}
		return request
	}
	page := open(t, url)
	wantOutput(t, ask(page, withLines(1000)), "1000\n")
	again := client.Run("print(len(sc.textFile('f').first()))")
	again.SameFiles = true
	wantOutput(t, ask(page, again), "1023\n")

	other := open(t, url)
	wantFailure(t, ask(other, withLines(1000)), "--max-held")
	wantOutput(t, ask(other, withLines(3)), "3\n")
	page.Close()
	eventually(t, "the first page has gone", func() bool { return health(url).Connections == 1 })
	wantFailure(t, ask(other, withLines(1030)), "--max-files")
}

func TestAnAnswerPastItsLimitKeepsWhatCameBefore(t *testing.T) {
	page := open(t, start(t, func(c *Config) { c.AnswerBytes = 100 << 10 }))
	told := ask(page, client.Run("for i in range(30): print(sc.range(9).keyBy(str).groupByKey(i + 1).count())"))
	if wantFailure(t, told, "--max-answer"); len(told.Steps) == 0 {
		t.Error("no step came")
	}
}
