package closeup

import (
	"shufflescope/engine/conf"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/cluster"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// breaking offers the views of faults. They show the machines as the change found them.
func (b *Builder) breaking(event run.Change) {
	switch e := event.(type) {
	case *run.Task:
		if address.KindOf(b.wanted) != address.Break {
			return
		}
		next := address.Ref(e)
		for _, moment := range []workspace.Moment{
			{Job: next.Job}, {Job: next.Job, LastRDD: &next.LastRDD}, {Job: next.Job, LastRDD: &next.LastRDD, Task: &next.Partition},
		} {
			b.offer(offer{id: address.OfMoment(moment), draw: func() picture.View { return cluster.Breakable(b.model, moment, e) }})
		}
	case run.JobOver:
		if len(e.Tasks) == 0 {
			b.offerNotice(address.OfMoment(workspace.Moment{Job: e.Job.Job}), wording.BreakTitle.With(), wording.NoTaskToBreak.With("job", e.Job.Job))
		}
		if task := address.Focus(b.wanted).Task; task != nil && task.Job == e.Job.Job && e.End.Failed {
			b.offerNotice(b.wanted, wording.NextTaskLink.With("partition", task.Partition), wording.AbortedFirst.With("job", task.Job, "partition", task.Partition))
		}
	case *run.Fault:
		damage := offer{
			id: picture.ID(address.Fault, e.Index), notable: true,
			related: []picture.Link{{ID: string(address.Recovery), Label: wording.RecoveryTitle.With()}},
			draw:    func() picture.View { return cluster.Damage(b.model, e) },
		}
		if e.Fault.Kind == workspace.LoseExecutor && len(e.MapOutputs) > 0 {
			damage.remedies = remedy(wording.KeepFiles, trace.Setting{Key: conf.ShuffleService.Name, Value: "true"})
		}
		if e.Fault.Kind != workspace.FailTask {
			damage.lesson = damage.id
		}
		b.offer(damage)
	case run.StaleFault:
		b.offer(offer{id: picture.ID(address.Stale, e.Index), notable: true, draw: func() picture.View { return cluster.Stale(b.model, e) }})
	}
}

// offerNotice answers a link that was offered before the run showed that there would be nothing to draw.
func (b *Builder) offerNotice(id, title, notice string) {
	b.offer(offer{id: id, onDemand: true, draw: func() picture.View { return picture.Notice(title, notice) }})
}

func (b *Builder) runEnded() {
	for _, q := range b.model.Queries {
		b.offerLedgers(q) // for those that a failure cut short
	}
	if len(b.model.Faults) > 0 {
		b.offer(offer{id: string(address.Recovery), lesson: "recovery", notable: true, draw: func() picture.View { return cluster.RecoveryCost(b.model) }})
	}
}
