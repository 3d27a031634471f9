// Package cards says what the things in a diagram are, and why: the cards
// that a click shows, and the sentences that captions share with them.
//
//	dependency.go  why a dependency is narrow or wide, and its fields
//	rdd.go         RDDs, their partitions and their stages
//	plan.go        the operators of a query plan
//	query.go       what happens to a plan
package cards

import (
	"cmp"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// Operator is what the program called to make an RDD. For a query's RDDs, which
// all come from one action, it is the plan's operator.
func Operator(model *run.Run, r *run.RDD) string {
	if call := model.Call(r.Call); (r.Returned || !r.Planned) && call.Operator != "" {
		return call.Operator
	}
	return r.Operator
}

// Name is how a sentence refers to an RDD. One inside an operator goes by the RDD that it is made from.
func Name(model *run.Run, r *run.RDD) string {
	if r.Name == "" && model.IsMapSide(r) {
		return wording.MapSideOf.With("operator", Operator(model, r))
	}
	return model.Origin(r).Label()
}

// Title is the heading of an RDD's node: "b = groupByKey", or "join: cogroup" for one inside an operator.
func Title(model *run.Run, r *run.RDD) string {
	switch name, detail := Names(model, r); {
	case detail == "":
		return name
	case r.Name != "":
		return wording.NamedNode.With("name", name, "operator", detail)
	default:
		return wording.InnerNode.With("call", name, "operator", detail)
	}
}

// Names are the parts of a Title: a variable and its operator, or an operator and its inner step.
func Names(model *run.Run, r *run.RDD) (name, detail string) {
	operator := Operator(model, r)
	switch {
	case r.Wrapped != nil:
		return wording.Wrapper.With("rdd", r.Label()), ""
	case r.Name != "":
		return r.Name, operator
	case r.Returned || r.Planned || r.Operator == operator || r.Operator == "":
		return cmp.Or(operator, r.Class), ""
	}
	return operator, strings.TrimSuffix(r.Operator, "WithIndex")
}

// RDD is the card of an RDD, with the others that are folded into its node.
func RDD(model *run.Run, r *run.RDD, inside []*run.RDD) story.Card {
	card := story.Card{Title: Title(model, r), Facts: []story.Fact{
		fact(wording.ClassFact, r.SparkName()),
		fact(wording.PartitionsFact, phrase.Number(r.Partitions)),
		fact(wording.PartitionerFact, partitioner(r.Partitioner)),
	}}
	if model.Log != nil {
		card.Facts[2].Value = wording.NotLogged.With()
	}
	if r.Uncounted {
		card.Facts[1].Value = wording.NotYetKnown.With()
	}
	if r.Class == trace.PythonStep {
		card.Text, card.Facts = wording.PythonStepText.With(), card.Facts[1:]
	}
	if r.Partitioner != nil && len(r.Partitioner.Bounds) > 0 {
		card.Facts = append(card.Facts, fact(wording.BoundsFact, phrase.List(r.Partitioner.Bounds)))
	}
	if names := value.Mapped(inside, (*run.RDD).SparkName); len(names) > 0 {
		card.Facts = append(card.Facts, fact(wording.InsideFact, strings.Join(names, " → ")))
	}
	for _, each := range append(inside[:len(inside):len(inside)], r) {
		card.Text = phrase.Sentences(card.Text, Choice(model, each))
		if each.Path != "" {
			card.Facts = append(card.Facts, fact(wording.FileFact, each.Path))
		}
		for _, function := range each.Functions {
			header, _, _ := strings.Cut(function.Text, "\n")
			card.Facts = append(card.Facts, fact(wording.FunctionFact, shorten(header)))
		}
	}
	return card
}

func shorten(text string) string {
	if letters := []rune(text); len(letters) > trace.MaxRecordText {
		return string(letters[:trace.MaxRecordText]) + "…"
	}
	return text
}

// Choice says how an RDD came by its partitioner, if it chose one.
func Choice(model *run.Run, r *run.RDD) string {
	if r.Choice == nil {
		return ""
	}
	from := Name(model, model.RDD(r.Choice.From))
	var passedOver string
	if r.Choice.Existing > 0 {
		passedOver = wording.PassedOverSmaller.With("n", r.Choice.Existing)
	}
	switch r.Choice.Rule {
	case trace.ChoiceReused:
		return wording.ChoseReused.With("input", from)
	case trace.ChoiceInputCount:
		return phrase.Sentences(wording.ChoseInputCount.With("n", r.Partitions, "input", from), passedOver)
	case trace.ChoiceParallelism:
		return phrase.Sentences(wording.ChoseParallelism.With("n", r.Partitions), passedOver)
	}
	return wording.ChoseGiven.With("n", r.Partitions)
}

// Partition is the card of partition i of r. Its parents are those of entry,
// the first RDD in r's node. Content is nil if it has not been computed.
func Partition(model *run.Run, r, entry *run.RDD, i int, content *trace.Sample) story.Card {
	card := story.Card{Title: wording.PartitionTitle.With("partition", i, "rdd", r.Label()), Text: wording.SourcePartition.With()}
	for _, d := range entry.Dependencies {
		card.Text = ""
		card.Facts = append(card.Facts, story.Fact{Name: wording.ParentFact.With("parent", model.RDD(d.Parent).Label()), Value: getParents(model, d, i)})
	}
	if content != nil {
		card.Facts = append(card.Facts, fact(wording.RecordsFact, phrase.Number(content.Count)))
		if len(content.Records) == content.Count && content.Count > 0 {
			card.Facts[len(card.Facts)-1].Value = strings.Join(content.Records, "\n")
		} else if len(content.Records) > 0 {
			card.Facts = append(card.Facts, story.Fact{Name: wording.FirstFact.With("n", len(content.Records)), Value: strings.Join(content.Records, "\n")})
		}
	}
	return card
}

// Partitions is the card of all of r's partitions at once.
func Partitions(model *run.Run, r, entry *run.RDD) story.Card {
	card := story.Card{Title: wording.PartitionsTitle.With("n", r.Partitions, "rdd", r.Label())}
	for _, d := range entry.Dependencies {
		value := "getParents(i) = " + formula(d)
		if d.Shuffle != nil {
			value = getParents(model, d, 0)
		}
		card.Facts = append(card.Facts, story.Fact{Name: wording.ParentFact.With("parent", model.RDD(d.Parent).Label()), Value: value})
	}
	return card
}

// Stage is a stage's card.
func Stage(model *run.Run, stage *run.Stage) story.Card {
	text := wording.MapStageText
	if stage.Kind == trace.ResultStage {
		text = wording.ResultStageText
	}
	rdds := value.Mapped(stage.RDDs, func(id int) string { return model.RDD(id).SparkName() })
	card := story.Card{Title: wording.StageTitle.With("stage", stage.ID), Text: text.With("rdd", Name(model, model.RDD(stage.LastRDD))), Facts: []story.Fact{
		fact(wording.KindFact, string(stage.Kind)),
		fact(wording.TasksFact, phrase.Number(stage.Tasks)),
		fact(wording.RDDsFact, phrase.List(rdds)),
		fact(wording.ParentsFact, orNone(phrase.List(stage.Parents))),
	}}
	if stage.Skip != nil {
		card.Text = Skipped(model, *stage.Skip)
	}
	return card
}

// Skipped says why a stage need not run.
func Skipped(model *run.Run, skipped trace.StageSkipped) string {
	switch skipped.Reason {
	case trace.BehindCache:
		return wording.SkippedCached.With("stage", skipped.Stage, "rdd", Name(model, model.RDD(skipped.Because)))
	case trace.ChildSkipped:
		return wording.SkippedChild.With("stage", skipped.Stage, "child", skipped.Because)
	}
	if skipped.Because == trace.UnloggedJob {
		return wording.SkippedUnknown.With("stage", skipped.Stage)
	}
	return wording.SkippedWritten.With("stage", skipped.Stage, "job", skipped.Because)
}
