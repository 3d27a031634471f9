package closeup

import (
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/cluster"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/closeup/recovery"
	"shufflescope/viz/wording/say"
)

// beforeStockChanges offers the views that show the machines as an event found them.
func (b *Builder) beforeStockChanges(event trace.Event) {
	switch e := event.(type) {
	case trace.TaskEnded:
		if address.KindOf(b.wanted) != address.Break {
			return
		}
		next := address.Ref(b.run, &e)
		for _, moment := range []workspace.Moment{
			{Job: next.Job}, {Job: next.Job, LastRDD: &next.LastRDD}, {Job: next.Job, LastRDD: &next.LastRDD, Task: &next.Partition},
		} {
			b.offer(offer{id: address.OfMoment(moment), draw: func() picture.View { return cluster.Breakable(b.run, &b.stock, moment, next) }})
		}
	case trace.FaultStruck:
		b.faults = append(b.faults, e.Fault)
		damage := offer{
			id: picture.ID(address.Fault, e.Index), notable: true,
			related: []picture.Link{{ID: string(address.Recovery), Label: say.RecoveryTitle.With()}},
			draw:    func() picture.View { return cluster.Damage(b.run, &b.stock, e) },
		}
		if e.Fault.Kind != workspace.FailTask {
			damage.lesson = damage.id
		}
		b.offer(damage)
	case trace.FaultDropped:
		b.offer(offer{id: picture.ID(address.Stale, e.Index), notable: true, draw: func() picture.View { return cluster.Stale(b.run, e) }})
	}
}

func (b *Builder) runEnded() {
	if len(b.faults) > 0 {
		b.offer(offer{id: string(address.Recovery), lesson: "recovery", notable: true, draw: func() picture.View { return recovery.Cost(b.run, b.faults) }})
	}
}
