package rdd

import "shufflescope/engine/jvm"

// Reservoir keeps k of the items offered, each with the same chance, without
// knowing how many will come.
type Reservoir[T any] struct {
	Items []T
	// Seen counts the items offered.
	Seen   int
	size   int
	random *jvm.XORShift
}

// ReservoirOffer is what became of one item.
type ReservoirOffer struct {
	// Drawn is false while the reservoir is still filling.
	Drawn  bool
	Random float64
	// Slot is ⌊Random · Seen⌋ for a drawn item, which is Kept if the reservoir has that slot.
	Slot int
	Kept bool
}

// NewReservoir returns an empty reservoir with size slots.
func NewReservoir[T any](size int, seed int64) *Reservoir[T] {
	return &Reservoir[T]{size: size, random: jvm.NewXORShift(seed)}
}

// Offer keeps the l-th item with chance k/l, in place of a random earlier one.
func (r *Reservoir[T]) Offer(item T) ReservoirOffer {
	r.Seen++
	if len(r.Items) < r.size {
		r.Items = append(r.Items, item)
		return ReservoirOffer{Slot: len(r.Items) - 1, Kept: true}
	}
	random := r.random.NextDouble()
	slot := int(random * float64(r.Seen))
	if slot < r.size {
		r.Items[slot] = item
	}
	return ReservoirOffer{Drawn: true, Random: random, Slot: slot, Kept: slot < r.size}
}
