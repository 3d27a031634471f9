package numeric

import (
	"math/big"
	"math/bits"
)

const (
	words = 624
	reach = 397
)

// Twister is MT19937, seeded and consumed as CPython does. PySpark samples with it.
// A copy of it goes on independently.
type Twister struct {
	state [words]uint32
	next  int
}

// NewTwister returns the generator of random.Random(seed).
func NewTwister(seed int64) *Twister { return TwisterFromInteger(big.NewInt(seed)) }

// TwisterFromWord seeds the generator in MT19937's simpler way, as numpy.random.seed does.
func TwisterFromWord(seed uint32) *Twister {
	r := &Twister{next: words}
	r.state[0] = seed
	for i := 1; i < words; i++ {
		r.state[i] = 1812433253*r.spreadBefore(i) + uint32(i)
	}
	return r
}

// TwisterFromInteger is NewTwister for a seed of any size. Its sign is ignored.
func TwisterFromInteger(seed *big.Int) *Twister {
	digits := seed.Bytes()
	key := make([]uint32, max(1, (len(digits)+3)/4))
	for i := range digits {
		key[i/4] |= uint32(digits[len(digits)-1-i]) << (8 * (i % 4))
	}

	return TwisterOf(key...)
}

// TwisterOf is seeded by one or more words.
func TwisterOf(key ...uint32) *Twister {
	r := TwisterFromWord(19650218)
	at := 1
	stir := func(multiplier, addend uint32) {
		r.state[at] = (r.state[at] ^ r.spreadBefore(at)*multiplier) + addend
		if at++; at == words {
			r.state[0], at = r.state[words-1], 1
		}
	}
	for round := range max(words, len(key)) {
		position := round % len(key)
		stir(1664525, key[position]+uint32(position))
	}
	for range words - 1 {
		stir(1566083941, -uint32(at))
	}
	r.state[0] = 1 << 31
	return r
}

func (r *Twister) spreadBefore(i int) uint32 { return r.state[i-1] ^ r.state[i-1]>>30 }

// Word draws 32 bits.
func (r *Twister) Word() uint32 {
	if r.next == words {
		for i := range r.state {
			joined := r.state[i]&(1<<31) | r.state[(i+1)%words]&^(1<<31)
			r.state[i] = r.state[(i+reach)%words] ^ joined>>1 ^ (joined&1)*0x9908b0df
		}
		r.next = 0
	}
	w := r.state[r.next]
	r.next++
	w ^= w >> 11
	w ^= w << 7 & 0x9d2c5680
	w ^= w << 15 & 0xefc60000
	return w ^ w>>18
}

// Float is random(): 53 bits in [0, 1).
func (r *Twister) Float() float64 {
	high, low := uint64(r.Word()>>5), uint64(r.Word()>>6)
	return float64(high<<26|low) / (1 << 53)
}

// Bits is getrandbits(count), for up to 64 bits. Longer numbers are 32-bit draws, lowest first.
func (r *Twister) Bits(count int) uint64 {
	switch {
	case count == 0:
		return 0
	case count <= 32:
		return uint64(r.Word() >> (32 - count))
	}
	low := uint64(r.Word())
	return r.Bits(count-32)<<32 | low
}

// Below is randrange(limit), for a positive limit.
func (r *Twister) Below(limit uint64) uint64 {
	for {
		if drawn := r.Bits(bits.Len64(limit)); drawn < limit {
			return drawn
		}
	}
}

// Shuffle is shuffle() for a sequence of the given length.
func (r *Twister) Shuffle(length int, swap func(i, j int)) {
	for i := length - 1; i > 0; i-- {
		swap(i, int(r.Below(uint64(i+1))))
	}
}
