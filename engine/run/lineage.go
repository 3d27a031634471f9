package run

import (
	"slices"

	"shufflescope/engine/trace"
)

// Call is one call of the Spark API, with what it made.
type Call struct {
	trace.CallStarted
	// Sources are its Inputs.
	Sources []*RDD
	Made    []*RDD
	// Result is the one of those that it returned, or nil.
	Result   *RDD
	Shuffles []*Shuffle
	Jobs     []*Job
	Queries  []*Query
	// Frame is the DataFrame that it returned, and Reads are those that it only read.
	Frame *Frame
	Reads []int
	// Storage is set if it marked an RDD for caching, or took the mark away.
	Storage *trace.StorageChanged
	// Wrote is set if it wrote files.
	Wrote *trace.OutputCommitted
	// End is nil until the call has returned.
	End *trace.CallEnded
}

// RDD is one RDD, as it is now.
type RDD struct {
	trace.RDDCreated
	// Order is its place among all RDDs, by creation.
	Order int
	Maker *Call
	// Readers are the calls that took it as an input.
	Readers []*Call
	// Name is the first variable that held it.
	Name string
	// Returned marks an RDD that a call gave to the program.
	Returned bool
	// Planned marks an RDD that runs an operator of a query plan. Node is that operator, once the query has ended.
	Planned bool
	Node    *trace.PlanNode
	// Wrapped is set for a PythonRDD that only stands, in the JVM, for an RDD that the program holds.
	Wrapped           *RDD
	Cached, WasCached bool
	// Uncounted is set if its number of partitions depends on a file that is missing.
	Uncounted bool
	Keeping   Keeping
	// Parts holds the partitions that tasks computed.
	Parts map[int]*Part
	// Content is set if the run's focus asked for every RDD to be evaluated.
	Content *trace.RDDEvaluated

	// called is the operator that the program called. A log names none.
	called string
}

// Part is one partition.
type Part struct {
	// Sample is the most that any task saw of it.
	trace.Sample
	// Computed counts the times that it was computed, and Produced adds up their records.
	Computed, Produced int
	// Passes counts the stages that computed all of it for an action. Sampling and recovery do not count.
	Passes   int
	lastPass *Stage
}

// Frame is one DataFrame.
type Frame struct {
	trace.FrameCreated
	Name string
}

// Shuffle is one ShuffleDependency, with what went through it.
type Shuffle struct {
	trace.Shuffle
	// Parent and Child are known once HasReader. An adaptive query writes a shuffle before any RDD reads it.
	Parent, Child int
	HasReader     bool
	// SparkID is nil until Spark has registered the shuffle.
	SparkID *int
	// Node is its exchange in a query's final plan.
	Node  *trace.PlanNode
	Query *Query
	// Writes holds each mapper's latest output, and Output their sum once all have one.
	Writes map[int]*trace.ShuffleWrite
	Output *trace.ShuffleOutput
	// LargestRead is the most records of one reducer that one task fetched.
	LargestRead int
}

func (r *Run) addToLineage(event trace.Event) {
	switch e := event.(type) {
	case trace.CallStarted:
		call := r.Call(e.Call)
		call.CallStarted, r.Calls = e, append(r.Calls, call)
		for _, id := range e.Inputs {
			input := r.RDD(id)
			call.Sources, input.Readers = append(call.Sources, input), append(input.Readers, call)
		}
		r.tell(CallBegan{call})
	case trace.CallEnded:
		r.endCall(e)
	case trace.RDDCreated:
		r.addRDD(e)
	case trace.RDDNamed:
		r.Variables[e.Name] = r.RDD(e.RDD)
		if rdd := r.RDD(e.RDD).asHeld(); rdd.Name == "" {
			rdd.Name = e.Name
		}
	case trace.RDDEvaluated:
		r.RDD(e.RDD).Content = &e
	case trace.FrameCreated:
		r.Frames[e.Frame] = &Frame{FrameCreated: e}
		r.Call(e.Call).Frame = r.Frames[e.Frame]
	case trace.FrameNamed:
		if frame := r.Frames[e.Frame]; frame != nil && frame.Name == "" {
			r.nameFrame(frame, e.Name)
		}
	case trace.FrameUsed:
		r.Call(e.Call).Reads = append(r.Call(e.Call).Reads, e.Frame)
	case trace.StorageChanged:
		rdd := r.RDD(e.RDD)
		rdd.Cached, rdd.WasCached = e.Cached, rdd.WasCached || e.Cached
		if len(r.Calls) > 0 {
			r.Calls[len(r.Calls)-1].Storage = &e
		}
	case trace.OutputCommitted:
		if len(r.Calls) > 0 {
			call := r.Calls[len(r.Calls)-1]
			call.Wrote, r.Writes = &e, append(r.Writes, &e)
			r.tell(Committed{call})
		}
	case trace.LineageCut:
		r.RDD(e.RDD).Dependencies = []trace.Dependency{e.Dependency}
	case trace.ShuffleRegistered:
		r.Shuffle(e.Shuffle).SparkID = &e.SparkID
	}
}

func (r *Run) endCall(ended trace.CallEnded) {
	call := r.Call(ended.Call)
	call.End = &ended
	if ended.RDD != nil {
		returned := r.RDD(*ended.RDD)
		returned.asHeld().Returned = true
		if returned.Maker == call {
			call.Result = returned
		}
	}
	r.tell(CallReturned{call})
}

func (r *Run) addRDD(created trace.RDDCreated) {
	call := r.Call(created.Call)
	rdd := &RDD{RDDCreated: created, Order: len(r.RDDs), Maker: call, Planned: len(call.Queries) > 0, Parts: map[int]*Part{}}
	if r.Log == nil {
		rdd.called = call.Operator
	}
	if rdd.Pickles {
		if step := r.RDD(rdd.Dependencies[0].Parent); step.Returned && step.Class == trace.PythonStep {
			rdd.Wrapped = step
		}
	}
	r.rdds[rdd.ID], r.RDDs, call.Made = rdd, append(r.RDDs, rdd), append(call.Made, rdd)
	rdd.Uncounted = created.Missing
	for _, dependency := range created.Dependencies {
		if r.RDD(dependency.Parent).Uncounted && (dependency.Shuffle == nil || rdd.Partitions == 0) {
			rdd.Uncounted = true
		}
		if dependency.Shuffle != nil {
			shuffle := r.Shuffle(dependency.Shuffle.ID)
			shuffle.Shuffle, shuffle.Parent, shuffle.Child, shuffle.HasReader = *dependency.Shuffle, dependency.Parent, rdd.ID, true
			call.Shuffles = append(call.Shuffles, shuffle)
		}
	}
}

// Call finds a call by its number.
func (r *Run) Call(number int) *Call {
	if r.calls[number] == nil {
		r.calls[number] = &Call{CallStarted: trace.CallStarted{Call: number}}
	}
	return r.calls[number]
}

// RDD finds an RDD by its id.
func (r *Run) RDD(id int) *RDD {
	if r.rdds[id] == nil {
		return &RDD{RDDCreated: trace.RDDCreated{ID: id, Class: "RDD"}, Maker: r.Call(0), Parts: map[int]*Part{}}
	}
	return r.rdds[id]
}

// Shuffle finds a shuffle by the trace's id for it.
func (r *Run) Shuffle(id int) *Shuffle {
	if r.shuffles[id] == nil {
		r.shuffles[id] = &Shuffle{Shuffle: trace.Shuffle{ID: id}, Writes: map[int]*trace.ShuffleWrite{}}
		r.Shuffles = append(r.Shuffles, r.shuffles[id])
	}
	return r.shuffles[id]
}

// HasFunctions is whether its RDDs call functions of the program's.
func (c *Call) HasFunctions() bool {
	return slices.ContainsFunc(c.Made, func(made *RDD) bool { return len(made.Functions) > 0 })
}

// IsNarrow is whether the call made an RDD of one input, one-to-one.
func (c *Call) IsNarrow() bool {
	return c.Result != nil && len(c.Sources) == 1 && len(c.Shuffles) == 0 && c.Result.OneToOne()
}

// Shuffled reports whether any of the call's shuffles has carried a record.
func (c *Call) Shuffled() bool {
	return slices.ContainsFunc(c.Shuffles, func(s *Shuffle) bool { return s.Traffic().Records > 0 })
}

// Records is how many records the RDD has, as far as it was computed.
func (r *RDD) Records() (records int) {
	for _, part := range r.Parts {
		records += part.Count
	}
	return records
}

// Span is the code that the RDD comes from.
func (r *RDD) Span() trace.Span {
	if r.Node != nil && r.Node.Span.Line > 0 {
		return r.Node.Span
	}
	return r.Maker.Span
}

// SpanOf is the code that asked for a shuffle.
func (r *Run) SpanOf(s *Shuffle) trace.Span {
	switch {
	case s.Node != nil && s.Node.Span.Line > 0:
		return s.Node.Span
	case s.HasReader:
		return r.RDD(s.Child).Span()
	}
	return trace.Span{}
}

// Traffic is what a shuffle's files hold.
type Traffic struct {
	// RecordsIn is above Records if values were combined on the map side.
	RecordsIn, Records int
	// Moved counts the records that changed partition, and Blocks the blocks that are not empty.
	Moved, Blocks int
}

// Traffic adds up each mapper's latest output.
func (s *Shuffle) Traffic() (sum Traffic) {
	for mapper, write := range s.Writes {
		sum.RecordsIn, sum.Records, sum.Blocks = sum.RecordsIn+write.RecordsIn, sum.Records+write.Written, sum.Blocks+len(write.Blocks)
		for _, block := range write.Blocks {
			if block.Reducer != mapper {
				sum.Moved += block.Count
			}
		}
	}
	return sum
}
