package compose_test

import (
	"flag"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"shufflescope/engine/language/python/compose"
)

// Every node has an argument of the form nK that no other has, but for its
// copies. A node is described by that, its operator and its inputs' descriptions.
var layouts = []string{
	"",
	"a = sc.range(n1)  # one\nb = a.map(n2)\n\n# two\nc = sc.range(n3).filter(n4).cache()\nprint(b.join(c.map(n5), n6).take(n7))",
	"x = sc.range(n1)\r\nx = x.map(n2)  # again\r\ny = x.join(x, numPartitions=n3)\r\nx = y.filter(n4)\r\nx.cache()\r\nprint('got', x.take(n5))\r\n",
	"r = (\n    sc.range(n1)  # é\n    # alone\n    .map(n2)\n    .filter(\n        n3,\n    )  # last\n)\nr.map(n4) \\\n    .map(n5) \\\n    .foreach(n6)\n",
	"\ufeffdef main():\n\tctx = SparkContext()\n\ta = (ctx.range(n1)).map(n2)  # tab\n\tb = (a\n\t\t.cogroup(ctx.range(n3), n4))\n\tb.foreach(n5)\n\tctx.stop()\n\nmain()\n",
}

type modelNode struct {
	operator, tag string
	inputs        []*modelNode
	cached        bool
}

func (n *modelNode) String() string { return fmt.Sprint(n.operator, n.tag, n.cached, n.inputs) }

var tagged = regexp.MustCompile(`^n\d+$`)

func modelOf(o *compose.Outline) []*modelNode {
	var model []*modelNode
	for _, n := range o.Nodes {
		node := &modelNode{operator: n.Operator(), cached: n.Cached()}
		for text := range maps.Values(o.Args(n)) {
			node.tag += tagged.FindString(text)
		}
		for _, input := range n.Inputs {
			if input.Node == nil {
				node.inputs = append(node.inputs, &modelNode{operator: "unknown"})
			} else {
				node.inputs = append(node.inputs, model[input.Node.ID])
			}
		}
		model = append(model, node)
	}
	return model
}

func describe(model []*modelNode) (descriptions []string) {
	for _, node := range model {
		descriptions = append(descriptions, node.String())
	}
	slices.Sort(descriptions)
	return descriptions
}

func (n *modelNode) needs(other *modelNode) bool {
	return n == other || slices.ContainsFunc(n.inputs, func(input *modelNode) bool { return input.needs(other) })
}

var parameters = map[string]string{"range": "start", "map": "f", "filter": "f", "join": "numPartitions", "cogroup": "numPartitions", "take": "num", "foreach": "f"}

// drawGesture returns a gesture that makes sense, and does it to the model.
func drawGesture(t *rapid.T, model []*modelNode, tag string) (compose.Gesture, []*modelNode) {
	isAction := func(n *modelNode) bool { return n.operator == "take" || n.operator == "foreach" }
	pick := func(fits func(*modelNode) bool) (int, *modelNode) {
		fitting := slices.DeleteFunc(slices.Clone(model), func(n *modelNode) bool { return !fits(n) })
		if len(fitting) == 0 {
			return 0, nil
		}
		node := rapid.SampledFrom(fitting).Draw(t, "node")
		return slices.Index(model, node), node
	}
	g := compose.Gesture{Verb: rapid.SampledFrom([]compose.Verb{
		compose.Source, compose.Add, compose.Add, compose.Insert, compose.Change, compose.Rewire, compose.Rename, compose.Cache, compose.Duplicate, compose.Delete,
	}).Draw(t, "verb")}
	var node *modelNode
	g.Node, node = pick(func(n *modelNode) bool {
		switch g.Verb {
		case compose.Add, compose.Rename, compose.Cache:
			return !isAction(n)
		case compose.Insert, compose.Rewire:
			return len(n.inputs) > 0
		case compose.Change:
			return len(n.inputs) > 0 && !isAction(n)
		}
		return true
	})
	drawOther := func() *modelNode {
		i, other := pick(func(n *modelNode) bool { return !isAction(n) && (g.Verb == compose.Add || !n.needs(node)) })
		g.Other = &i
		return other
	}
	drawNode := func(input *modelNode, more ...string) *modelNode {
		g.Operator = rapid.SampledFrom(append(more, "map", "filter", "join", "cogroup")).Draw(t, "operator")
		g.Args = args{parameters[g.Operator]: tag}
		made := &modelNode{operator: g.Operator, tag: tag, inputs: []*modelNode{input}}
		if parameters[g.Operator] == "numPartitions" {
			made.inputs = append(made.inputs, drawOther())
		}
		return made
	}
	if node == nil || g.Verb == compose.Source {
		g = compose.Gesture{Verb: compose.Source, On: "SparkContext", Operator: "range", Args: args{"start": tag}}
		return g, append(model, &modelNode{operator: "range", tag: tag})
	}
	if len(node.inputs) > 0 {
		g.Input = rapid.IntRange(0, len(node.inputs)-1).Draw(t, "input")
	}
	switch g.Verb {
	case compose.Add:
		model = append(model, drawNode(node, "take", "foreach"))
	case compose.Insert:
		node.inputs[g.Input] = drawNode(node.inputs[g.Input])
		model = append(model, node.inputs[g.Input])
	case compose.Change:
		changed := drawNode(node.inputs[0])
		node.operator, node.tag, node.inputs = changed.operator, tag, changed.inputs
	case compose.Rewire:
		node.inputs[g.Input] = drawOther()
	case compose.Rename:
		g.Name = "name_" + tag
	case compose.Cache:
		node.cached = !node.cached
	case compose.Duplicate:
		model = append(model, &modelNode{operator: node.operator, tag: node.tag, inputs: slices.Clone(node.inputs)})
	case compose.Delete:
		model = slices.DeleteFunc(model, func(n *modelNode) bool { return n == node || len(node.inputs) == 0 && n.needs(node) })
		for _, reader := range model {
			for i, input := range reader.inputs {
				if input == node {
					reader.inputs[i] = node.inputs[0]
				}
			}
		}
	}
	return g, model
}

func comments(o *compose.Outline) (texts []string) {
	for _, comment := range o.File.Comments {
		texts = append(texts, comment.Text(o.Source))
	}
	slices.Sort(texts)
	return texts
}

// oppositeOf returns the gesture that takes g back, if g had no need to lift or
// move other code. The editor's own undo is tested in the browser.
func oppositeOf(g compose.Gesture, before *compose.Outline, after compose.Result) (compose.Gesture, bool) {
	switch {
	case g.Verb == compose.Source, g.Verb == compose.Insert && g.Other == nil:
		return compose.Gesture{Verb: compose.Delete, Node: after.Node.ID}, strings.HasSuffix(before.Source, "\n") || g.Verb == compose.Insert
	case g.Verb == compose.Cache && after.Node.Cached():
		return g, true
	case g.Verb == compose.Rename && before.Nodes[g.Node].Variable != nil:
		g.Name = before.Nodes[g.Node].Label()
		return g, true
	}
	return g, false
}

func TestRandomGesturesGiveTheIntendedGraphAndUndo(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300"} {
		if setting := flag.Lookup(name); setting.Value.String() == setting.DefValue {
			setting.Value.Set(value)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		program, err := compose.ReadOutline(rapid.SampledFrom(layouts).Draw(t, "layout"))
		if err != nil {
			t.Fatal(err)
		}
		for i := range 10 {
			gesture, intended := drawGesture(t, modelOf(program), fmt.Sprint("n", 100+i))
			result, err := compose.Apply(program.Source, gesture)
			if err != nil && strings.Contains(err.Error(), "would have to come before") && len(program.Bindings("x")) > 1 {
				continue // a statement cannot move past another that reuses its variable
			}
			if err != nil {
				t.Fatalf("%+v: %v\n%s", gesture, err, program.Source)
			}
			reread, err := compose.ReadOutline(result.Source)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(describe(intended), describe(modelOf(reread))) + cmp.Diff(comments(program), comments(reread)); diff != "" {
				t.Fatalf("%+v on\n%s\ngave\n%s\n%s", gesture, program.Source, result.Source, diff)
			}
			if opposite, ok := oppositeOf(gesture, program, result); ok {
				if undone, err := compose.Apply(result.Source, opposite); err != nil || undone.Source != program.Source {
					t.Fatalf("%+v, then %+v, on\n%q\ngave %+v, %v", gesture, opposite, program.Source, undone.Outline, err)
				}
			}
			program = reread
		}
	})
}
