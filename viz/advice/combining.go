package advice

import (
	"cmp"
	"maps"

	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/run"
)

// combiners are the calls that do the work of groupByKey and a builtin together.
var combiners = map[string]compose.Gesture{
	"sum": {Operator: "reduceByKey", Args: map[string]string{"func": "lambda x, y: x + y"}},
	"max": {Operator: "reduceByKey", Args: map[string]string{"func": "max"}},
	"min": {Operator: "reduceByKey", Args: map[string]string{"func": "min"}},
	"len": {Operator: "aggregateByKey", Args: map[string]string{"zeroValue": "0", "seqFunc": "lambda n, v: n + 1", "combFunc": "lambda m, n: m + n"}},
}

func (a *adviser) couldCombine(call *run.Call) {
	if !call.Groups || !call.Shuffled() || len(call.Result.Readers) != 1 {
		return
	}
	reader := a.nodeAt(call.Result.Readers[0].Span)
	builtin, alone := a.reduction(reader)
	inScala := a.scalaReduction(call.Result.Readers[0].Span)
	builtin = cmp.Or(builtin, inScala)
	records, groups := call.Sources[0].Records(), call.Result.Records()
	if builtin == "" || groups == 0 || records <= groups {
		return
	}
	a.advise(Finding{Kind: CouldCombine, Span: call.Span, Subject: builtin, Records: records, Of: groups}, func(node *compose.Node) string {
		if inScala != "" {
			return a.combinedInScala(call, call.Result.Readers[0], inScala)
		}
		if node == nil || !alone || len(node.Readers) != 1 {
			return ""
		}
		combiner := combiners[builtin]
		combiner.Verb, combiner.Node, combiner.Args = compose.Change, node.ID, maps.Clone(combiner.Args)
		maps.Copy(combiner.Args, a.program.Args(node))
		// The reader comes later, so to delete it leaves the node its id.
		shorter := a.after(reader, compose.Gesture{Verb: compose.Delete})
		result, err := compose.Apply(shorter, combiner)
		if err != nil {
			return ""
		}
		return result.Source
	})
}

// reduction returns a builtin that a node applies to each group, if builtins are
// all that look at the group. alone says that the node does nothing else.
func (a *adviser) reduction(node *compose.Node) (builtin string, alone bool) {
	argument := argumentF(node)
	if name, ok := argument.(*syntax.Name); ok && node.Operator() == "mapValues" && a.isCombiner(name) {
		return name.ID, true
	}
	f, ok := a.functionOf(argument)
	if !ok {
		return "", false
	}
	value, isGroup := f.body, func(part syntax.Node) bool { return isName(part, f.param) }
	uses := mentions(f.body, f.param)
	switch node.Operator() {
	case "mapValues":
	case "map", "filter":
		value, isGroup = f.newValue(), func(part syntax.Node) bool { return f.isItem(part, 1) }
		uses -= len(find(f.body, func(part syntax.Node) bool { return f.isItem(part, 0) }))
	default:
		return "", false
	}
	reductions := find(f.body, func(part syntax.Node) bool {
		name, group := soleArgument(part)
		if inner, listed := soleArgument(group); isName(inner, "list") {
			group = listed
		}
		return a.isCombiner(name) && isGroup(group)
	})
	if len(reductions) == 0 || len(reductions) != uses {
		return "", false
	}
	name, _ := soleArgument(reductions[0])
	return name.(*syntax.Name).ID, reductions[0] == syntax.Node(value)
}

func (a *adviser) isCombiner(node syntax.Node) bool {
	name, ok := node.(*syntax.Name)
	return ok && combiners[name.ID].Operator != "" && len(a.program.Bindings(name.ID)) == 0
}

// soleArgument takes apart a call that has one argument, and gives nils for anything else.
func soleArgument(node syntax.Node) (callee, argument syntax.Node) {
	if call, ok := node.(*syntax.Call); ok && len(call.Args) == 1 {
		return call.Func, call.Args[0].Value
	}
	return nil, nil
}
