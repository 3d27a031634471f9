package run

import "shufflescope/engine/trace"

// RowsOf returns what an operator of the final plan gave in each partition that was computed.
// For an exchange, those are the rows that its map tasks handed to it. An empty id names the root.
func (q *Query) RowsOf(id string) map[int]trace.Sample {
	var found *trace.PlanNode
	if q.End != nil && q.End.Final != nil {
		q.End.Final.Walk(func(operator *trace.PlanNode) {
			if found == nil && (id == "" || operator.ID == id) {
				found = operator
			}
		})
	}
	if found != nil && found.Is(trace.Exchanges) && len(found.Children) == 1 && id != "" {
		found = found.Children[0]
	}
	rows := map[int]trace.Sample{}
	if found == nil || found.RDD == nil {
		return rows
	}
	for _, job := range q.Jobs {
		for _, task := range job.Tasks {
			for _, computed := range task.Computed {
				if computed.RDD == *found.RDD && task.Outcome == trace.TaskSucceeded {
					rows[computed.Partition] = computed.Sample
				}
			}
		}
	}
	return rows
}
