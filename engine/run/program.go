package run

import (
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

func (r *Run) addToProgram(event trace.Event) {
	switch e := event.(type) {
	case trace.RunStarted:
		r.Runtime, r.Language, r.Log = e.Runtime, e.Language, e.Log
	case trace.ClusterStarted:
		r.Cluster = e
	case trace.Configured:
		r.Configured = append(r.Configured, e)
		if e.Key != "" {
			r.Settings[e.Key] = e.Value
		}
	case trace.CallEnded:
		r.ended = append(r.ended, e)
	case trace.Printed:
		if e.Echo {
			r.echoed.WriteString(e.Text)
		} else if !e.Aside {
			r.output.WriteString(e.Text)
		}
		if !e.Aside {
			r.shown.WriteString(e.Text)
		}
		r.tell(Printed(e))
	case trace.Noted:
		r.Notes = append(r.Notes, Note(e))
		r.tell(Note(e))
	case trace.FileWritten:
		r.contents = append(r.contents, e.Data)
		r.tell(File(e))
	case trace.ClosureRefused:
		r.tell(Refusal(e))
	case trace.RecordsFollowed:
		r.tell(Followed(e))
	case trace.TablesListed:
		r.Tables = e.Tables
	case trace.RunEnded:
		r.End = &e
		r.tell(Over{})
	}
}

// Output is what the driver printed to standard output.
func (r *Run) Output() string { return r.output.String() }

// Echoed is the values of bare expressions, which a notebook shows and a script does not.
func (r *Run) Echoed() string { return r.echoed.String() }

// Shown is both, in the order that they came.
func (r *Run) Shown() string { return r.shown.String() }

// Said is what was shown on purpose. Scala's shell echoes every val, which is no result of the program's.
func (r *Run) Said() string {
	if r.Language == workspace.Scala {
		return r.Output()
	}
	return r.Shown()
}

// Failure is nil unless the run has ended badly.
func (r *Run) Failure() *trace.Failure {
	if r.End == nil {
		return nil
	}
	return r.End.Failure
}
