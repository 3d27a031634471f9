package compose_test

import (
	"slices"
	"strings"
	"testing"

	"shufflescope/engine/language/python/compose"
)

type args = map[string]string

// id finds a node by its variable or its operator.
func id(t *testing.T, program, label string) int {
	t.Helper()
	read, err := compose.ReadOutline(program)
	if err != nil {
		t.Fatal(err)
	}
	i := slices.IndexFunc(read.Nodes, func(n *compose.Node) bool { return n.Label() == label || n.Operator() == label })
	if i < 0 {
		t.Fatalf("no node %s in\n%s", label, program)
	}
	return i
}

const chained = `lines = sc.textFile("a.txt")
counts = (lines
    .flatMap(str.split)  # words
    .map(lambda w: (w, 1))  # pairs
    .reduceByKey(add, 3))
print(counts.collect())
`

const continued = `counts = sc.textFile("a.txt") \
    .flatMap(str.split) \
    .distinct()
`

const two = `a = sc.parallelize(xs)  # left
b = a.groupByKey(3)  # by key
print(b.count())
c = sc.parallelize(ys)
d = c.map(f)
`

const looped = `ranks = sc.parallelize(xs)
for i in range(3):
    ranks = ranks.map(f)
sc.stop()
`

func TestGestures(t *testing.T) {
	filter := args{"f": "ok"}
	for _, c := range []struct {
		name, program, node, other string
		gesture                    compose.Gesture
		// want lists replacements that make the expected program of the given one.
		want    []string
		refusal string
	}{
		{name: "first source", program: "# mine", gesture: compose.Gesture{Verb: compose.Source, On: "SparkContext", Operator: "range", Args: args{"start": "9", "numSlices": "2"}},
			want: []string{"# mine", "# mine\nnumbers = sc.range(9, numSlices=2)\n"}},
		{name: "source uses the program's context", program: "def main():\n\tctx = SparkContext()\n\tctx.stop()\n", gesture: compose.Gesture{Verb: compose.Source, On: "SparkContext", Operator: "emptyRDD"},
			want: []string{"\tctx.stop", "\tempty = ctx.emptyRDD()\n\tctx.stop"}},
		{name: "transformation goes above the actions", program: chained, node: "counts", gesture: compose.Gesture{Verb: compose.Add, Operator: "filter", Args: filter},
			want: []string{"print", "kept = counts.filter(ok)\nprint"}},
		{name: "branch from inside a chain", program: chained, node: "map", gesture: compose.Gesture{Verb: compose.Add, Operator: "count"},
			want: []string{"counts = (lines", "mapped = (lines", "(w, 1))  # pairs", "(w, 1)))\ncounts = (mapped  # pairs", "collect())\n", "collect())\nprint(mapped.count())\n"}},
		{name: "insert in a parenthesized chain", program: chained, node: "map", gesture: compose.Gesture{Verb: compose.Insert, Operator: "filter", Args: filter},
			want: []string{"    .map", "    .filter(ok)\n    .map"}},
		{name: "insert in a continued chain", program: continued, node: "distinct", gesture: compose.Gesture{Verb: compose.Insert, Operator: "filter", Args: filter},
			want: []string{"    .distinct", "    .filter(ok) \\\n    .distinct"}},
		{name: "delete keeps the comment", program: chained, node: "map", gesture: compose.Gesture{Verb: compose.Delete}, want: []string{".map(lambda w: (w, 1))  ", ""}},
		{name: "delete the last of a continued chain", program: continued, node: "distinct", gesture: compose.Gesture{Verb: compose.Delete}, want: []string{" \\\n    .distinct()", ""}},
		{name: "delete hands readers the input", program: two, node: "b", gesture: compose.Gesture{Verb: compose.Delete}, want: []string{"b = a.groupByKey(3)  ", "", "b.count", "a.count"}},
		{name: "delete a source", program: two, node: "c", gesture: compose.Gesture{Verb: compose.Delete}, want: []string{"c = sc.parallelize(ys)\nd = c.map(f)\n", ""}},
		{name: "change one argument", program: chained, node: "counts", gesture: compose.Gesture{Verb: compose.Change, Operator: "reduceByKey", Args: args{"numPartitions": "", "partitionFunc": "len"}},
			want: []string{"add, 3", "add, partitionFunc=len"}},
		{name: "change the operator", program: two, node: "b", gesture: compose.Gesture{Verb: compose.Change, Operator: "sortByKey", Args: args{"ascending": "False"}},
			want: []string{"groupByKey(3)", "sortByKey(ascending=False)"}},
		{name: "rewire moves the new input up", program: two, node: "b", other: "d", gesture: compose.Gesture{Verb: compose.Rewire},
			want: []string{"c = sc.parallelize(ys)\nd = c.map(f)\n", "", "b = a.", "c = sc.parallelize(ys)\nd = c.map(f)\nb = d."}},
		{name: "join", program: two, node: "b", other: "d", gesture: compose.Gesture{Verb: compose.Add, Operator: "join", Name: "g"}, want: []string{"map(f)\n", "map(f)\ng = b.join(d)\n"}},
		{name: "rename spares a parameter", program: "w = sc.range(3)\nw.map(lambda w: w).count()\n", node: "w", gesture: compose.Gesture{Verb: compose.Rename, Name: "n"}, want: []string{"w = ", "n = ", "w.map", "n.map"}},
		{name: "cache", program: two, node: "b", gesture: compose.Gesture{Verb: compose.Cache}, want: []string{"(3)", "(3).cache()"}},
		{name: "uncache", program: two + "b.persist()\n", node: "b", gesture: compose.Gesture{Verb: compose.Cache}, want: []string{"b.persist()\n", ""}},
		{name: "duplicate", program: two, node: "d", gesture: compose.Gesture{Verb: compose.Duplicate}, want: []string{"map(f)\n", "map(f)\nmapped = c.map(f)\n"}},
		{name: "go on after a loop", program: looped, node: "map", gesture: compose.Gesture{Verb: compose.Add, Operator: "count"}, want: []string{"sc.stop", "print(ranks.count())\nsc.stop"}},

		{name: "node in a loop", program: looped, node: "map", gesture: compose.Gesture{Verb: compose.Delete}, refusal: "line 3: it is made in a loop"},
		{name: "cycle", program: two, node: "b", other: "b", gesture: compose.Gesture{Verb: compose.Rewire}, refusal: "cannot be its input"},
		{name: "broken function", program: two, node: "a", gesture: compose.Gesture{Verb: compose.Add, Operator: "map", Args: args{"f": "lambda x:"}}, refusal: "f is not valid Python"},
		{name: "two arguments in one field", program: two, node: "a", gesture: compose.Gesture{Verb: compose.Add, Operator: "map", Args: args{"f": "f).map(g"}}, refusal: "one Python expression"},
		{name: "name in use", program: two, node: "a", gesture: compose.Gesture{Verb: compose.Rename, Name: "xs"}, refusal: "in use"},
		{name: "result in use", program: "a = sc.range(3)\nn = a.count()\nm = n + 1\n", node: "a", gesture: compose.Gesture{Verb: compose.Delete}, refusal: "line 3 still needs count"},
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			if !strings.Contains(c.program, "\n") && newline != "\n" {
				continue
			}
			t.Run(c.name, func(t *testing.T) {
				gesture, want := c.gesture, c.program
				if c.node != "" {
					gesture.Node = id(t, c.program, c.node)
				}
				if c.other != "" {
					gesture.Other = new(id(t, c.program, c.other))
				}
				for pair := range slices.Chunk(c.want, 2) {
					want = strings.Replace(want, pair[0], pair[1], 1)
				}
				got, err := compose.Apply(strings.ReplaceAll(c.program, "\n", newline), gesture)
				switch {
				case c.refusal != "":
					if err == nil || !strings.Contains(err.Error(), c.refusal) {
						t.Errorf("got error %v, want one with %q", err, c.refusal)
					}
				case err != nil:
					t.Error(err)
				case got.Source != strings.ReplaceAll(want, "\n", newline):
					t.Errorf("got\n%s\nwant\n%s", got.Source, want)
				}
			})
		}
	}
}

func TestASourceAfterACellOfSQLGetsACellOfItsOwn(t *testing.T) {
	const notebook = "# %%\n%sql\nSELECT 'a\n"
	result, err := compose.Apply(notebook, compose.Gesture{Verb: compose.Source, On: "SparkContext", Operator: "range", Args: args{"start": "3"}, Name: "a"})
	if err != nil {
		t.Fatal(err)
	}
	if want := notebook + "\n# %%\na = sc.range(3)\n"; result.Source != want {
		t.Errorf("got %q, want %q", result.Source, want)
	}
}
