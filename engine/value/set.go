package value

import (
	"iter"
	"slices"
)

// Set is Python's set or frozenset. Programs print sets and loop over them, so
// members take the slots that CPython's hash table would give them.
type Set struct {
	Frozen bool

	slots   []setSlot
	members int
	filled  int // members, and the slots that removed members left
	finger  int // where Pop looks first
}

type setSlot struct {
	member Value
	hash   int64
	state  slotState
}

type slotState uint8

const (
	slotFree slotState = iota
	slotTaken
	slotVacated
)

// NewSet returns a set to which members were added one at a time.
func NewSet(members ...Value) *Set {
	s := &Set{slots: make([]setSlot, 8)}
	for _, member := range members {
		s.Add(member)
	}
	return s
}

// TypeName returns "set" or "frozenset".
func (s *Set) TypeName() string {
	if s.Frozen {
		return "frozenset"
	}
	return "set"
}

// Len returns the number of members.
func (s *Set) Len() int { return s.members }

// Has reports whether v is a member.
func (s *Set) Has(v Value) bool { return s.probe(v, Hash(v)).state == slotTaken }

// Add makes v a member.
func (s *Set) Add(v Value) { s.add(v, Hash(v)) }

func (s *Set) add(v Value, hash int64) {
	slot := s.probe(v, hash)
	if slot.state == slotTaken {
		return
	}
	wasFree := slot.state == slotFree
	*slot = setSlot{v, hash, slotTaken}
	s.members++
	if !wasFree {
		return
	}
	s.filled++
	if s.crowdedBy(0) {
		s.grow()
	}
}

// AddAll adds a whole set, making room for it first.
func (s *Set) AddAll(other *Set) {
	if other == s || other.members == 0 {
		return
	}
	s.Reserve(other.members)
	if s.filled == 0 && len(s.slots) == len(other.slots) && other.filled == other.members {
		copy(s.slots, other.slots)
		s.members, s.filled = other.members, other.filled
		return
	}
	for _, slot := range other.slots {
		if slot.state == slotTaken {
			s.add(slot.member, slot.hash)
		}
	}
}

// Reserve makes room for more members at once.
func (s *Set) Reserve(more int) {
	if s.crowdedBy(more) {
		s.resize(2 * (s.members + more))
	}
}

// Compact rebuilds the table if removed members have left more than a quarter of it vacant.
func (s *Set) Compact() {
	if s.filled-s.members > (len(s.slots)-1)/4 {
		s.grow()
	}
}

func (s *Set) grow() {
	if s.members > 50000 {
		s.resize(2 * s.members)
	} else {
		s.resize(4 * s.members)
	}
}

// Remove takes v out, and reports whether it was a member.
func (s *Set) Remove(v Value) bool {
	slot := s.probe(v, Hash(v))
	if slot.state != slotTaken {
		return false
	}
	*slot = setSlot{state: slotVacated}
	s.members--
	return true
}

// Pop removes and returns a member. The set must not be empty.
func (s *Set) Pop() Value {
	member, next := s.Next(s.finger % len(s.slots))
	if next == 0 {
		member, next = s.Next(0)
	}
	s.slots[next-1] = setSlot{state: slotVacated}
	s.members--
	s.finger = next
	return member
}

// Next returns the first member at or after cursor, which starts at 0, and the
// cursor that follows it. That is 0 when there are no more members.
func (s *Set) Next(cursor int) (member Value, next int) {
	for i := cursor; i < len(s.slots); i++ {
		if s.slots[i].state == slotTaken {
			return s.slots[i].member, i + 1
		}
	}
	return nil, 0
}

// All yields the members in CPython's order.
func (s *Set) All() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		member, cursor := s.Next(0)
		for cursor != 0 && yield(member) {
			member, cursor = s.Next(cursor)
		}
	}
}

// Members returns the members in CPython's order.
func (s *Set) Members() []Value { return slices.AppendSeq(make([]Value, 0, s.members), s.All()) }

// SubsetOf reports whether other has every member of s.
func (s *Set) SubsetOf(other *Set) bool {
	for member := range s.All() {
		if !other.Has(member) {
			return false
		}
	}
	return true
}

// Hash returns the hash of a frozenset, which no order of its members changes.
func (s *Set) Hash() int64 {
	if !s.Frozen {
		panic(unhashable(s))
	}
	var sum uint64
	for _, slot := range s.slots {
		if h := uint64(slot.hash); slot.state == slotTaken {
			sum ^= (h ^ 89869747 ^ h<<16) * 3644798167
		}
	}
	sum ^= uint64(s.members+1) * 1927868237
	sum ^= sum>>11 ^ sum>>25
	return int64(sum*69069 + 907133923)
}

// probe returns the slot that holds v, or else the one where v belongs. It
// tries runs of ten neighbours, and jumps between runs by the hash's upper bits.
func (s *Set) probe(v Value, hash int64) *setSlot {
	size := uint64(len(s.slots))
	upper := uint64(hash)
	var vacated *setSlot
	for start := upper & (size - 1); ; start = (5*start + 1 + upper) & (size - 1) {
		end := start
		if start+9 < size {
			end += 9
		}
		for i := start; i <= end; i++ {
			switch slot := &s.slots[i]; {
			case slot.state == slotVacated:
				vacated = slot
			case slot.state == slotFree && vacated != nil:
				return vacated
			case slot.state == slotFree, slot.hash == hash && Equal(slot.member, v):
				return slot
			}
		}
		upper >>= 5
	}
}

func (s *Set) crowdedBy(more int) bool { return 5*(s.filled+more) >= 3*(len(s.slots)-1) }

func (s *Set) resize(above int) {
	size := 8
	for size <= above {
		size *= 2
	}
	old := s.slots
	s.slots, s.filled = make([]setSlot, size), s.members
	for _, slot := range old {
		if slot.state == slotTaken {
			*s.probe(slot.member, slot.hash) = slot
		}
	}
}
