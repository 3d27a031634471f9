package closeup

import (
	"errors"
	"fmt"
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/follow"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/history"
	"shufflescope/viz/wording/say"
)

// Play runs a workspace with a focus.
type Play func(focus trace.Focus, sink trace.Sink)

// Draw makes the view with this id, by playing the run again with the focus that it needs.
func Draw(id string, play Play) (picture.View, error) {
	if address.KindOf(id) == address.Partition {
		if id = taskComputing(id, play); id == "" {
			return picture.View{}, errors.New(say.NeverComputed.With())
		}
	}
	builder := New()
	builder.wanted = id
	var views []picture.View
	if id != "" {
		play(address.Focus(id), func(event trace.Event) { views = append(views, builder.Add(event)...) })
	}
	if len(views) == 0 {
		return picture.View{}, errors.New(say.NoSuchView.With())
	}
	return views[0], nil
}

// taskComputing finds the first task that computed a partition, in the job given if one did there.
func taskComputing(partitionID string, play Play) (taskID string) {
	rdd, partition, job := 0, 0, -1
	if read, _ := fmt.Sscanf(partitionID, string(address.Partition)+"/%d/%d/%d", &rdd, &partition, &job); read < 2 {
		return ""
	}
	run, inJob := history.New(), false
	play(trace.Focus{}, func(event trace.Event) {
		run.Add(event)
		ended, ok := event.(trace.TaskEnded)
		if !ok || inJob || taskID != "" && ended.Job != job {
			return
		}
		if slices.ContainsFunc(ended.Computed, func(c trace.ComputedPartition) bool { return c.RDD == rdd && c.Partition == partition }) {
			taskID, inJob = address.OfTask(address.Task, address.Ref(run, &ended)), ended.Job == job
		}
	})
	return taskID
}

func (b *Builder) followed(e trace.RecordsFollowed) {
	b.offer(offer{id: b.wanted, onDemand: true, draw: func() picture.View {
		return follow.Trail(b.run, address.Focus(b.wanted), e.Trail)
	}})
}
