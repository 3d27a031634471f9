package advice

import (
	"reflect"
	"slices"

	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/run"
)

// If this many records all stay in their partitions, it is no accident.
const noAccident = 20

// partitionerLost advises if a map kept the keys, and a later operator had to shuffle for want of knowing that.
func (a *adviser) partitionerLost(call *run.Call) {
	if !call.IsNarrow() || !call.HasFunctions() || call.Sources[0].Partitioner == nil || call.Result.Partitioner != nil {
		return
	}
	lost := call.Sources[0].Partitioner
	f, readable := a.functionOf(argumentF(a.nodeAt(call.Span)))
	_, inScala := a.scalaNewValue(call.Span)
	keepsKey := call.Operator == "map" && (readable && f.newValue() != nil || inScala != "")
	for pending := []*run.RDD{call.Result}; len(pending) > 0; pending = pending[1:] {
		input := pending[0]
		for _, reader := range input.Readers {
			if reader.IsNarrow() && reader.Result.KeepsKeys {
				pending = append(pending, reader.Result)
			}
			if !reader.UsesPartitioner || !reader.Shuffled() {
				continue
			}
			stayed := slices.ContainsFunc(reader.Shuffles, func(s *run.Shuffle) bool {
				own, traffic := len(reader.Sources) == 1 || s.Parent == input.ID, s.Traffic()
				return own && traffic.Moved == 0 && s.Partitioner.Partitions == lost.Partitions && (keepsKey || traffic.Records >= noAccident && lost.Partitions > 1)
			})
			// PySpark joins through a union, which spares the shuffle only if both sides have the one partitioner.
			matched := keepsKey && a.takesPartnersPartitioner(reader) && slices.ContainsFunc(reader.Sources, func(other *run.RDD) bool {
				return reflect.DeepEqual(other.Partitioner, lost)
			})
			if stayed || matched {
				a.advise(Finding{Kind: PartitionerLost, Span: call.Span, Subject: reader.Operator, Records: input.Records()}, func(node *compose.Node) string {
					return a.keepPartitioner(node, f, keepsKey)
				})
				return
			}
		}
	}
}

func (a *adviser) takesPartnersPartitioner(join *run.Call) bool {
	node := a.nodeAt(join.Span)
	return node != nil && a.program.Args(node)["numPartitions"] == ""
}

// keepPartitioner turns the map into mapValues if its function allows, and else promises that the keys stay.
func (a *adviser) keepPartitioner(node *compose.Node, f function, keepsKey bool) string {
	if node == nil {
		return ""
	}
	if keepsKey && f.inline {
		value := f.newValue()
		uses := find(value, func(part syntax.Node) bool { return f.isItem(part, 1) })
		if len(uses) == mentions(value, f.param) && (f.param == "v" || mentions(value, "v") == 0) {
			text, from := "lambda v: ", value.Extent().From
			for _, use := range uses {
				text, from = text+a.program.Source[from:use.Extent().From]+"v", use.Extent().To
			}
			text += a.program.Source[from:value.Extent().To]
			if rewrite := a.after(node, compose.Gesture{Verb: compose.Change, Operator: "mapValues", Args: map[string]string{"f": text}}); rewrite != "" {
				return rewrite
			}
		}
	}
	return a.after(node, compose.Gesture{Verb: compose.Change, Operator: node.Operator(), Args: map[string]string{"preservesPartitioning": "True"}})
}
