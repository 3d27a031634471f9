package edit

import (
	"regexp"
	"strconv"
	"strings"

	"shufflescope/engine/trace"
)

const (
	// leastSize is the smallest number that is taken for a size, and roomySize one that any job here has time for.
	leastSize = 100
	roomySize = 1_000_000
	numeral   = `\b(?:10\s*\*\*\s*\d+|\d[\d_]*(?:[eE]\d+)?)`
)

var (
	comment  = regexp.MustCompile(`(?m)(?:^|\s)(?:#|//|--).*`)
	counting = regexp.MustCompile(`(?i)\b(?:range|sequence|fill|tabulate)\s*\([^)\n]*|\b(?:to|until)\s+\w+`)
	operand  = regexp.MustCompile(numeral + `|[A-Za-z_]\w*`)
	constant = regexp.MustCompile(`\b(\w+)\s*=\s*(?:int\()?(` + numeral + `)`)
)

// Smaller proposes a lower number for the largest one that a program counts up to, as in range(10**8). It is nil if there is none.
func Smaller(program string) (smaller *trace.Resize) {
	code := comment.ReplaceAllStringFunc(program, func(text string) string { return strings.Repeat(" ", len(text)) })
	named := map[string][]int{}
	for _, at := range constant.FindAllStringSubmatchIndex(code, -1) {
		named[code[at[2]:at[3]]] = at[4:6]
	}
	var largest float64
	for _, call := range counting.FindAllStringIndex(code, -1) {
		for _, at := range operand.FindAllStringIndex(code[call[0]:call[1]], -1) {
			from, to := call[0]+at[0], call[0]+at[1]
			if given := named[code[from:to]]; given != nil {
				from, to = given[0], given[1]
			}
			if size := sizeOf(code[from:to]); size >= leastSize && size > largest {
				span := trace.Span{From: from, To: to, Line: 1 + strings.Count(program[:from], "\n")}
				largest, smaller = size, &trace.Resize{Span: span, From: program[from:to], To: writtenLike(program[from:to], int(min(size/10, roomySize)))}
			}
		}
	}
	return smaller
}

// sizeOf is 0 for a name.
func sizeOf(text string) float64 {
	if text[0] > '9' {
		return 0
	}
	size, _ := strconv.ParseFloat(strings.NewReplacer("10**", "1e", "_", "").Replace(strings.Join(strings.Fields(text), "")), 64)
	return size
}

// writtenLike groups the digits only if the example does, since SQL and older Scala allow no underscores.
func writtenLike(example string, size int) string {
	digits := strconv.Itoa(size)
	for end := len(digits) - 3; end > 0 && strings.ContainsAny(example, "_*"); end -= 3 {
		digits = digits[:end] + "_" + digits[end:]
	}
	return digits
}
