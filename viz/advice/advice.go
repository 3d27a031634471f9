// Package advice finds waste in a run, measures it and, where the cure is
// mechanical, writes the program that is rid of it.
//
// [For] tries each rule on the account of a run.
//
//	combining.go    groupByKey where combining would do
//	partitioner.go  a partitioner lost to map
//	recomputing.go  an RDD computed twice
//	caching.go      a DataFrame computed twice, and a cache that is never read
//	files.go        tiny files, and a filter that cannot be pushed down
//	udfs.go         a Python UDF that a built-in could replace
//	balance.go      hot keys, empty partitions and starved stages
//	memory.go       spills, and a cache that does not fit
//	queries.go      a window over one partition, and a join that could be broadcast
//	functions.go    what the program's text says about its functions
//	scala.go        the same, and the cures, for a text in Scala
//	log.go          what an event log can show of all this
package advice

import (
	"cmp"
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/language/edit"
	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// Kind is a kind of waste.
type Kind string

// The kinds, with what a [Finding]'s Subject and numbers stand for.
const (
	CouldCombine      Kind = "could-combine"       // the reducing function; Records make Of groups
	PartitionerLost   Kind = "partitioner-lost"    // the operator that shuffles Records again
	ComputedTwice     Kind = "computed-twice"      // the RDD; Records are computed needlessly, in Of passes
	HotKey            Kind = "hot-key"             // the key; it has Records out of Of, in a shuffle to Tasks reducers
	MostlyEmpty       Kind = "mostly-empty"        // Tasks out of Of get no record
	StarvedStage      Kind = "starved-stage"       // Records go through Tasks tasks, where Of could work
	WindowInOneTask   Kind = "window-in-one-task"  // Records go to that task
	CouldBroadcast    Kind = "could-broadcast"     // the small side; it has Records bytes, and Of were shuffled
	CouldBroadcastRDD Kind = "could-broadcast-rdd" // the small RDD; it has Records, and Of were shuffled to meet them
	SkewedStage       Kind = "skewed-stage"        // the largest of Tasks has Records, and the median one Of
	Spilled           Kind = "spilled"             // Tasks out of Of spill Records bytes
	CacheCrowded      Kind = "cache-crowded"       // the RDD; Records in Of partitions are computed again
)

// The kinds that concern caches, files and UDFs, and the times in an event log.
const (
	FrameComputedTwice Kind = "frame-computed-twice" // the DataFrame; Of actions each work on up to Records rows
	CacheNeverRead     Kind = "cache-never-read"     // Records are stored
	TinyFiles          Kind = "tiny-files"           // Tasks files in Of folders, of Records bytes on average
	TinyFolders        Kind = "tiny-folders"         // the same, where the folders are as many as the files
	NotPushedDown      Kind = "not-pushed-down"      // the condition; Records rows are read, and Of kept
	NeedlessUDF        Kind = "needless-udf"         // the built-in; Records rows go to Python
	CollectsGarbage    Kind = "collects-garbage"     // Records ms, of the Of that the tasks ran
	WaitsForBlocks     Kind = "waits-for-blocks"     // the same
	Straggler          Kind = "straggler"            // the slowest task takes Records ms, and the median one Of
)

// Finding is one piece of advice.
type Finding struct {
	Kind Kind
	// Span is the call at fault, and Operator its name.
	Span     trace.Span
	Operator string
	// Stage takes their place for an event log.
	Stage   *int
	Subject string

	Records, Of, Tasks int
	// Rewrite is the program with the cure, or "" if the cure takes thought.
	Rewrite string
}

// mostFindings keeps the list readable, and bounds the time spent on rewrites.
const mostFindings = 12

type adviser struct {
	*run.Run
	workspace workspace.Workspace
	program   *compose.Outline
	findings  []Finding
}

// For returns the advice on a run of the workspace, in the order of its lines.
func For(w workspace.Workspace, model *run.Run) []Finding {
	if len(model.Jobs) == 0 {
		return nil
	}
	read, err := edit.Outline(w)
	if err != nil { // a notebook runs though one cell does not parse
		read = &compose.Outline{Source: w.Program}
	}
	a := &adviser{Run: model, workspace: w, program: read}
	a.framesComputedTwice()
	a.cachesNeverRead()
	for _, call := range model.Calls {
		a.tinyFiles(call)
		if call.Result != nil {
			a.couldCombine(call)
			a.partitionerLost(call)
			a.computedTwice(call)
			a.starvedByCoalesce(call)
			a.couldBroadcastRDD(call)
		}
	}
	for _, shuffle := range model.Shuffles {
		a.hotKey(shuffle)
	}
	for _, stage := range run.StagesRun(model.Jobs...) {
		a.mostlyEmpty(stage)
	}
	for _, query := range model.Queries {
		a.inspect(query)
	}
	a.shortOfMemory()
	slices.SortStableFunc(a.findings, func(x, y Finding) int { return x.Span.From - y.Span.From })
	return a.findings
}

// advise adds a finding, unless a loop has already brought it up. cure, if not
// nil, rewrites the program at the node at fault.
func (a *adviser) advise(f Finding, cure func(*compose.Node) string) {
	repeated := slices.ContainsFunc(a.findings, func(old Finding) bool { return old.Kind == f.Kind && old.Span == f.Span })
	if repeated || len(a.findings) == mostFindings || f.Span.Line == 0 {
		return
	}
	node := a.nodeAt(f.Span)
	if node != nil {
		f.Operator = node.Operator()
	}
	if cure != nil {
		f.Rewrite = cure(node)
	}
	if name, _ := a.scalaCallAt(f.Span); name != "" {
		f.Operator, f.Rewrite = name, cmp.Or(f.Rewrite, a.curedInScala(f))
	}
	if f.Rewrite == a.program.Source {
		f.Rewrite = ""
	}
	a.findings = append(a.findings, f)
}

// nodeAt returns the innermost node of the text that holds a span, or nil.
func (a *adviser) nodeAt(span trace.Span) *compose.Node {
	for _, node := range a.program.Nodes {
		if node.Span().From <= span.From && span.To <= node.Span().To {
			return node
		}
	}
	return nil
}

// after returns the program after a gesture on a node, or "" if it cannot take it.
func (a *adviser) after(node *compose.Node, gesture compose.Gesture) string {
	if node == nil {
		return ""
	}
	gesture.Node = node.ID
	result, err := compose.Apply(a.program.Source, gesture)
	if err != nil {
		return ""
	}
	return result.Source
}

// withPython returns the program with other Python in a place, or "" if it cannot take it.
func (a *adviser) withPython(at syntax.Span, text string) string {
	program, _ := compose.Replace(a.program.Source, at, text)
	return program
}

// with returns the program with other settings. It is "" if it cannot take them, or if the query already ran under them.
func (a *adviser) with(query *run.Query, settings ...trace.Setting) string {
	var ran conf.Conf
	for key, text := range query.Settings {
		_, _ = ran.Set(key, text) // The run has accepted it.
	}
	if !slices.ContainsFunc(settings, func(s trace.Setting) bool { return ran.Changes(s.Key, s.Value) }) {
		return ""
	}
	text, _ := edit.Set(a.workspace, a.Configured, settings...)
	return text
}
