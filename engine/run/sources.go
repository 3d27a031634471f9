package run

import "shufflescope/engine/trace"

// SourceName is the variable that first held the rows of a plan's leaf, or "".
func (r *Run) SourceName(leaf *trace.PlanNode) string { return r.sourceNames[leaf.Span] }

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
