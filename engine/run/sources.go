package run

import "shufflescope/engine/trace"

// SourceName is the table, the view or else the variable that holds the rows of a query's leaf, or "".
func (r *Run) SourceName(query trace.QueryStarted, leaf *trace.PlanNode) string {
	name := r.sourceNames[leaf.Span]
	if query.Logical != nil {
		query.Logical.Walk(func(written *trace.PlanNode) {
			if written.ID == leaf.ID && written.Table != "" {
				name = written.Table
			}
		})
	}
	return name
}

// nameFrame also names the source of a DataFrame that has but one, and no name before it.
func (r *Run) nameFrame(frame *Frame, name string) {
	frame.Name = name
	for len(frame.Inputs) == 1 {
		frame = r.Frames[frame.Inputs[0]]
		if frame == nil || frame.Name != "" {
			return
		}
	}
	if len(frame.Inputs) > 0 {
		return
	}
	span := r.Call(frame.Call).Span
	if before, named := r.sourceNames[span]; named && before != name {
		// A function or a loop has made several sources at this place, and a plan does not tell them apart.
		name = ""
	}
	r.sourceNames[span] = name
}
