package site

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"shufflescope/engine/phrase"
	"shufflescope/engine/workspace"
	"shufflescope/scenarios"
	"shufflescope/web"
	"shufflescope/web/browsertest"
	"shufflescope/web/client"
	"shufflescope/web/lesson"
	"shufflescope/web/protocol"
	"shufflescope/web/service"
)

// ownWorker starts a second worker as the page starts its first, so that no recorded answer can stand in for the engine.
const ownWorker = `{
	const {postMessage} = Worker.prototype;
	Worker.prototype.postMessage = function (message) {
		postMessage.call(this, message);
		if (message.kind !== "start" || window.own) return;
		window.own = new Worker(JSON.parse(site.textContent).root + "static/worker.js");
		own.onmessage = () => window.ask = request => new Promise(done => {
			const parts = [];
			own.onmessage = ({data}) => data.kind === "data" ? parts.push(data.text) : done(data.kind === "done" ? parts : [JSON.stringify({end: {failure: {message: JSON.stringify(data)}}})]);
			own.postMessage({kind: "ask", request});
		}).then(parts => parts.map(text => JSON.stringify(JSON.parse(text), (key, value) => key === "scene" && value.id ? undefined : value)));
		own.postMessage(message);
	};
}`

// both returns a function that compares all that the server and the site say of a run, but for its pictures.
func both(t *testing.T, language phrase.Language) func(name string, w workspace.Workspace, l *lesson.Lesson) {
	server, p := must(client.Open(browsertest.NewServer(t, web.DefaultConfig()).URL)), browsertest.NewPage(t)
	t.Cleanup(func() { server.Close() })
	p.BeforeEachLoad(ownWorker)
	p.Visit(browsertest.URL("?lang=" + string(language)))
	p.Wait("window.ask")
	return func(name string, w workspace.Workspace, l *lesson.Lesson) {
		request := protocol.Request{Slot: "main", Service: "run", Workspace: w, Params: protocol.Encode(service.RunParams{Lesson: l}), Language: language}
		if err := server.Send(request); err != nil {
			t.Fatal(err)
		}
		got := wordsOf(browsertest.Eval[[]string](p, fmt.Sprintf("ask(%s)", protocol.Encode(string(protocol.Encode(request))))))
		want := wordsOf(must(server.Await()).Data)
		if difference := gocmp.Diff(want, got); difference != "" || len(want) == 0 {
			t.Errorf("%s differs on the site (-server +site):\n%s", name, difference)
		}
	}
}

func wordsOf[Text string | []byte](data []Text) (said []string) {
	for _, text := range data {
		var part service.Part
		if err := json.Unmarshal([]byte(text), &part); err != nil {
			panic(err)
		}
		for _, step := range part.Steps {
			said = append(said, step.ID+": "+step.Caption)
		}
		for _, printed := range part.Printed {
			said = append(said, printed.Text)
		}
		if part.CloseUp != nil {
			for _, frame := range part.CloseUp.Frames {
				said = append(said, frame.Caption)
			}
		}
		for _, page := range cmp.Or(part.Telling, &lesson.Telling{}).Pages {
			said = append(said, string(protocol.Encode(page)))
		}
		if part.End != nil && part.End.Failure != nil {
			said = append(said, part.End.Failure.Message)
		}
	}
	return said
}

func TestEveryLessonSaysTheSameInBoth(t *testing.T) {
	compare := both(t, phrase.English)
	course, _ := lesson.Load(scenarios.Folders)
	for _, l := range course {
		compare(l.ID, l.Workspace, &l)
		if l.Scala != nil {
			l.Scala.Files = l.Workspace.Files
			l.Workspace, l.Scala = *l.Scala, nil
			compare(l.ID+" in Scala", l.Workspace, &l)
		}
	}
}

// A browser's call stack is a thousandth of Go's.
func TestDeepProgramsEndAsOnTheServer(t *testing.T) {
	compare := both(t, "zh")
	const down = "def down(n):\n    return n and 1 + down(n - 1)\n"
	for name, program := range map[string]string{
		"recursion.py":         "import sys\nsys.setrecursionlimit(20000)\n" + down + "print(sc.parallelize([15000]).map(down).collect())",
		"endless-recursion.py": down + "down(-1)",
		"generators.py":        "def down(n):\n    if n:\n        yield from down(n - 1)\n    yield n\nprint(sum(down(900)))",
		"value.py":             "import json, copy\nv = []\nfor _ in range(400):\n    v = [v]\nprint(len(repr(v)), len(json.dumps(v)), v == copy.deepcopy(v))",
		"own-value.py":         "a, b = [], []\na.append(a)\nb.append(b)\nprint(a == b)",
		"brackets.py":          "print(" + strings.Repeat("(", 190) + "1" + strings.Repeat(")", 190) + ")",
		"lineage.py":           "r = sc.parallelize([1, 2], 1)\nfor _ in range(600):\n    r = r.map(lambda n: n + 1)\nprint(r.collect())",
		"column.py":            "from pyspark.sql.functions import col\nc = col('id')\nfor _ in range(300):\n    c = c + col('id')\nprint(spark.range(2).select(c.alias('n')).collect())",
		"recursion.scala":      "def down(n: Int): Int = if (n == 0) 0 else 1 + down(n - 1)\nprintln(down(3000))\ndown(-1)",
	} {
		w := workspace.Workspace{Program: program, Runtime: workspace.Core}
		if strings.HasSuffix(name, ".scala") {
			w.Language = workspace.Scala
		}
		compare(name, w, nil)
	}
}
