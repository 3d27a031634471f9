package run

import (
	"bytes"
	"hash/crc64"
	"regexp"
	"strconv"

	"shufflescope/engine/trace"
)

var polynomial = crc64.MakeTable(crc64.ECMA)

// Results fingerprints what a run gave, so that two runs can be told equal.
type Results struct {
	// Values covers what the actions returned, whatever the order inside a list.
	Values uint64
	// Text covers what was printed and written, and Lines the same in any order of lines.
	Text, Lines uint64
	// RoughValues and RoughLines leave out the last digits of floats.
	RoughValues, RoughLines uint64
	// Printed is Lines without the files.
	Printed uint64
	// Unseen marks a run with an action, such as show, whose result is in its text alone.
	Unseen bool
}

// Results reads all that the run has returned, printed and written, so call it once.
func (r *Run) Results() (gave Results) {
	for _, call := range r.ended {
		if call.Value == "None" || call.Value == "()" {
			gave.Unseen = true
		} else if call.Value != "" {
			gave.Values, gave.RoughValues = gave.Values*1_000_003+call.Digest, gave.RoughValues*1_000_003+call.RoughDigest
		}
	}
	addLines := func(text []byte, round func([]byte) []byte) {
		gave.Text = crc64.Update(gave.Text, polynomial, text)
		for line := range bytes.Lines(text) {
			gave.Lines += crc64.Checksum(line, polynomial)
			gave.RoughLines += crc64.Checksum(round(line), polynomial)
		}
	}
	addLines([]byte(r.Said()+"\n"), rough)
	gave.Printed = gave.Lines
	for _, data := range r.contents {
		addLines(data, func(line []byte) []byte { return line })
	}
	return gave
}

// roundable is a fraction, or the padding of a table, whose width follows that of its numbers.
var roundable = regexp.MustCompile(`\d+\.\d+| +|--+`)

func rough(line []byte) []byte {
	return roundable.ReplaceAllFunc(line, func(part []byte) []byte {
		number, err := strconv.ParseFloat(string(part), 64)
		if err != nil {
			return nil
		}
		return strconv.AppendFloat(nil, trace.Roughly(number), 'g', -1, 64)
	})
}
