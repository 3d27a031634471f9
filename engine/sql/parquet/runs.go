package parquet

import "encoding/binary"

// runWriter encodes small numbers as Parquet's Java library does: a number that comes eight times
// from the start of a group of eight begins a run, and other groups are packed into width bits each.
type runWriter struct {
	width int
	data  []byte
	group []int32
	// previous has come repeats times on end.
	previous int32
	repeats  int
	// header is the place in data of the count of the packed groups, if there are any yet.
	header, groups int
}

const mostPackedGroups = 63

func (w *runWriter) add(n int32) {
	if n != w.previous {
		if w.repeats >= 8 {
			w.endRun()
		}
		w.previous, w.repeats = n, 0
	}
	if w.repeats++; w.repeats >= 8 {
		return
	}
	if w.group = append(w.group, n); len(w.group) == 8 {
		w.packGroup()
	}
}

func (w *runWriter) packGroup() {
	if w.groups%mostPackedGroups == 0 {
		w.header, w.groups, w.data = len(w.data), 0, append(w.data, 0)
	}
	var pending uint64
	bits := 0
	for _, n := range append(w.group, make([]int32, 8-len(w.group))...) {
		pending |= uint64(n) << bits
		for bits += w.width; bits >= 8; bits -= 8 {
			w.data, pending = append(w.data, byte(pending)), pending>>8
		}
	}
	w.groups++
	w.data[w.header], w.group, w.repeats = byte(w.groups<<1|1), w.group[:0], 0
}

func (w *runWriter) endRun() {
	w.data = binary.AppendUvarint(w.data, uint64(w.repeats)<<1)
	w.data = append(w.data, little.AppendUint32(nil, uint32(w.previous))[:(w.width+7)/8]...)
	w.groups, w.group, w.repeats = 0, w.group[:0], 0
}

// finish returns the encoding, and starts afresh.
func (w *runWriter) finish() []byte {
	if w.repeats >= 8 {
		w.endRun()
	} else if len(w.group) > 0 {
		w.packGroup()
	}
	data := w.data
	*w = runWriter{width: w.width}
	return data
}

// trimRuns cuts the encoding off after count numbers, since a few bytes can claim billions. It fills up a last group that is cut short.
func trimRuns(runs []byte, width, count int) (trimmed []byte, ok bool) {
	for left := uint64(count); left > 0; {
		header, size := binary.Uvarint(runs)
		if size <= 0 || width > 32 {
			return nil, false
		}
		runs = runs[size:]
		length := min(header>>1, left)
		numbers, bytes, least := length, (width+7)/8, (width+7)/8
		if header&1 == 1 {
			length = min(length, (left+7)/8)
			numbers = min(length*8, left)
			bytes, least = int(length)*width, int(numbers*uint64(width)+7)/8
		}
		if least > len(runs) {
			return nil, false
		}
		body := runs[:min(bytes, len(runs))]
		if runs, left = runs[len(body):], left-numbers; length > 0 {
			trimmed = append(append(binary.AppendUvarint(trimmed, length<<1|header&1), body...), make([]byte, bytes-len(body))...)
		}
	}
	return trimmed, true
}
