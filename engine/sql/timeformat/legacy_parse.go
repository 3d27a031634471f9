package timeformat

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"shufflescope/engine/jvm"
	"shufflescope/engine/value"
)

// legacyRanges holds the values that a field may have, where it does not roll over.
var legacyRanges = map[byte][2]int{
	'y': {1, 9999}, 'M': {1, 12}, 'H': {0, 23}, 'k': {1, 24}, 'K': {0, 11}, 'h': {1, 12}, 'm': {0, 59}, 's': {0, 59}, 'S': {0, 999}, 'u': {1, 7},
}

// lastShortYear is the latest that two digits can mean: Java looks twenty years ahead of the clock, which starts in 2026.
const lastShortYear = 2045

// Parse takes any number of digits for a field, and ignores what follows the last.
func (l legacyPattern) Parse(text string) (Stamp, bool) {
	r := reading{rest: text}
	for i, p := range l.parts {
		if !l.readPart(&r, p, l.parts[i+1:]) {
			return Stamp{}, false
		}
	}
	year, month, day := r.get('y', 1970), time.Month(r.get('M', 1)), r.get('d', 1)
	weekday := r.get('E', r.get('u', -1)%7)
	date := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	exists := date.Day() == day
	switch ordinal := r.get('D', -1); {
	case r.get('Y', -1) >= 0:
		// A year of weeks overrules the month and the day, which is why YYYY-MM-dd reads every date as New Year's week.
		first := time.Date(r.get('Y', 0), 1, 1, 0, 0, 0, 0, time.UTC)
		date, exists = first.AddDate(0, 0, 7*(r.get('w', 1)-1)+max(weekday, 0)-int(first.Weekday())), true
	case r.get('w', r.get('W', r.get('F', -1))) >= 0:
		panic(value.Unsupported("Shufflescope's LEGACY parser reads a week only as w, beside the year as YYYY"))
	case ordinal >= 0:
		date = time.Date(year, 1, ordinal, 0, 0, 0, 0, time.UTC)
		exists = date.Year() == year
	case weekday >= 0 && r.get('d', -1) < 0:
		date = date.AddDate(0, 0, (weekday-int(date.Weekday())+7)%7)
	}
	hour := r.get('H', r.get('k', r.get('h', r.get('K', 0))%12+12*r.get('a', 0))%24)
	agrees := exists && hour/12 == r.get('a', hour/12) && (weekday < 0 || weekday == int(date.Weekday()))
	clock := time.Date(date.Year(), date.Month(), date.Day(), hour, r.get('m', 0), r.get('s', 0), l.nanoseconds(r.get('S', 0)), time.UTC)
	return Stamp{Clock: clock, Zone: r.zone, readBy: &l}, agrees || l.inFiles
}

// settle takes the second of two moments at which the clocks show one time, where the new rules take the first.
func (l legacyPattern) settle(moment, clock time.Time) time.Time {
	if !jvm.WallClock(moment).Equal(clock) && !l.inFiles {
		panic(value.Unsupported("Shufflescope's LEGACY parser does not read {{.dateTime}}, which the clocks of {{.location}} skip", "dateTime", clock.Format(time.DateTime), "location", moment.Location()))
	}
	return jvm.ResetClock(moment.Add(24*time.Hour), jvm.WallClock(moment))
}

func (l legacyPattern) nanoseconds(fraction int) int {
	i := slices.IndexFunc(l.parts, func(p part) bool { return p.letter == 'S' })
	if i < 0 || !l.inFiles {
		return fraction * 1e6
	}
	return fraction * 1e6 / int(math.Pow10(min(l.parts[i].count, 18))) * 1e3
}

func (p part) isLegacyNumber() bool { return p.isNumber() || strings.IndexByte("YwWFu", p.letter) >= 0 }

func (l legacyPattern) readPart(r *reading, p part, following Pattern) bool {
	if p.letter == 0 {
		rest, found := strings.CutPrefix(r.rest, p.text)
		r.rest = rest
		return found
	}
	if !l.inFiles || p.isLegacyNumber() {
		r.rest = strings.TrimLeft(r.rest, " \t")
	}
	if p.letter == 'L' {
		p.letter = 'M'
	}
	switch {
	case p.isLegacyNumber():
		return l.readNumber(r, p, len(following) > 0 && following[0].isLegacyNumber())
	case p.letter == 'M':
		return r.readName('M', 1, 12, func(n int) string { return time.Month(n).String() })
	case p.letter == 'E':
		return r.readName('E', 0, 6, func(n int) string { return time.Weekday(n).String() })
	case p.letter == 'G':
		p.count = 1
	case p.letter == 'z' || p.letter == 'Z':
		p.letter = 'z'
		if strings.IndexAny(r.rest, "+-") == 0 {
			p = part{letter: 'Z', count: 1}
		}
	}
	return r.readPart(p, nil)
}

// readName takes a name in full or its first three letters, however many the pattern asks for.
func (r *reading) readName(letter byte, first, last int, name func(int) string) bool {
	for n := first; n <= last; n++ {
		if r.take(name(n)) || r.take(name(n)[:3]) {
			return r.set(letter, n)
		}
	}
	return false
}

// readNumber keeps to the pattern's count of digits only if another number follows at once.
func (l legacyPattern) readNumber(r *reading, p part, abutted bool) bool {
	width := len(r.rest) - len(strings.TrimLeft(r.rest, "0123456789"))
	if abutted {
		width = min(width, p.count)
	}
	n, err := strconv.ParseInt(r.rest[:width], 10, 32)
	number := int(n)
	if (p.letter == 'y' || p.letter == 'Y') && p.count <= 2 && width == 2 {
		number = lastShortYear - (lastShortYear-number)%100
	}
	r.rest = r.rest[width:]
	r.set(p.letter, number)
	limits, limited := legacyRanges[p.letter]
	return err == nil && (l.inFiles || !limited || number >= limits[0] && number <= limits[1])
}
