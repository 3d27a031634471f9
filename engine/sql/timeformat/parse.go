package timeformat

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"shufflescope/engine/jvm"
)

// reading is the text that is left, and the fields that have been found, by their letters.
type reading struct {
	rest   string
	fields [26 * 3]int32
	has    [26 * 3]bool
	zone   *time.Location
}

func (r *reading) set(letter byte, n int) bool {
	agrees := r.get(letter, n) == n
	r.fields[letter-'A'], r.has[letter-'A'] = int32(n), true
	return agrees
}

func (r *reading) get(letter byte, fallback int) int {
	if r.has[letter-'A'] {
		return int(r.fields[letter-'A'])
	}
	return fallback
}

// Stamp is what a text says: a time on the clock, and perhaps whose clock that is.
type Stamp struct {
	// Clock is in UTC.
	Clock time.Time
	Zone  *time.Location
	// readBy is set if Spark 2's rules have read it.
	readBy *legacyPattern
}

// In returns the moment that is meant, taking a zone for the text's own if it names none.
func (s Stamp) In(zone *time.Location) time.Time {
	moment := jvm.InZone(s.Clock, cmp.Or(s.Zone, zone))
	if s.readBy != nil {
		return s.readBy.settle(moment, s.Clock)
	}
	return moment
}

// Parse reads the whole text strictly: dd needs two digits, and February has no 30th.
func (p Pattern) Parse(text string) (stamp Stamp, ok bool) {
	var t time.Time
	r := reading{rest: text}
	if !r.read(p) || r.rest != "" || r.get('h', 1) < 1 || r.get('h', 1) > 12 || r.get('K', 0) > 11 || r.get('k', 1) > 24 {
		return stamp, false
	}
	year, month, day := r.get('y', 1970), r.get('M', 1), r.get('d', 1)
	if ordinal := r.get('D', -1); ordinal >= 0 {
		t = time.Date(year, 1, ordinal, 0, 0, 0, 0, time.UTC)
		month, day = r.get('M', int(t.Month())), r.get('d', t.Day())
	}
	hour := r.get('H', r.get('k', r.get('h', r.get('K', 0))%12+12*r.get('a', 0))%24)
	t = time.Date(year, time.Month(month), day, hour, r.get('m', 0), r.get('s', 0), r.get('S', 0), time.UTC)
	return Stamp{Clock: t, Zone: r.zone}, t.Year() == year && int(t.Month()) == month && t.Day() == day && t.YearDay() == r.get('D', t.YearDay()) &&
		hour < 24 && hour/12 == r.get('a', hour/12) && r.get('m', 0) < 60 && r.get('s', 0) < 60
}

// unreadable returns a letter that Spark can write but not read, or 0.
func (p Pattern) unreadable() byte {
	for _, part := range p {
		if strings.ContainsRune("EFqQ", rune(part.letter)) {
			return part.letter
		}
	}
	return 0
}

func (r *reading) read(p Pattern) bool {
	for i, part := range p {
		if part.optional != nil {
			if trial := *r; trial.read(part.optional) {
				*r = trial
			}
		} else if !r.readPart(part, p[i+1:]) {
			return false
		}
	}
	return true
}

func (r *reading) take(text string) bool {
	if len(r.rest) < len(text) || !strings.EqualFold(r.rest[:len(text)], text) {
		return false
	}
	r.rest = r.rest[len(text):]
	return true
}

func (p part) isNumber() bool {
	return strings.IndexByte("yDdhKkHmsS", p.letter) >= 0 || (p.letter == 'M' || p.letter == 'L') && p.count < 3
}

func (r *reading) readPart(p part, following Pattern) bool {
	if p.letter == 'L' {
		p.letter = 'M'
	}
	switch {
	case p.isNumber():
		return r.readNumber(p, following)
	case p.letter == 0:
		return r.take(p.text)
	case p.letter == 'M':
		for month := time.January; month <= time.December; month++ {
			if r.take(p.name(month.String())) {
				return r.set('M', int(month))
			}
		}
		return false
	case p.letter == 'a':
		return r.take("AM") && r.set('a', 0) || r.take("PM") && r.set('a', 1)
	case p.letter == 'G':
		return r.take(p.era())
	}
	return r.readZone(p)
}

func (r *reading) readZone(p part) bool {
	shape := anyZone
	if p.letter == 'X' || p.letter == 'x' || p.letter == 'Z' && p.count != 4 {
		shape = offsets[p.letter == 'Z' && p.count < 4 || p.count%2 == 0][p.count == 1 && p.letter != 'Z']
	}
	name := shape.FindString(r.rest)
	r.rest, r.zone = r.rest[len(name):], jvm.FindZone(cmp.Or(summerNames[name], name))
	return r.zone != nil
}

var (
	anyZone = regexp.MustCompile(`^[A-Za-z_/]*([+-]\d\d?(:\d\d)?)?`)
	// summerNames can be read in a text, though they name no zone.
	summerNames = map[string]string{"EDT": "-04:00", "CDT": "-05:00", "MDT": "-06:00", "PDT": "-07:00", "CEST": "+02:00"}
	// offsets is by whether the colon is left out, and whether the minutes may be.
	offsets = map[bool]map[bool]*regexp.Regexp{
		true:  {false: regexp.MustCompile(`^(Z|[+-]\d{4})`)},
		false: {false: regexp.MustCompile(`^(Z|[+-]\d\d:\d\d)`), true: regexp.MustCompile(`^(Z|[+-]\d\d(\d\d)?)`)},
	}
)

// readNumber leaves enough digits for the numbers that follow without a separator.
func (r *reading) readNumber(p part, following Pattern) bool {
	width := 0
	for width < len(r.rest) && r.rest[width]-'0' <= 9 {
		width++
	}
	fewest, most := p.count, p.count
	if p.letter == 'S' {
		fewest = 1
	} else if p.count == 1 || p.letter == 'D' || p.letter == 'y' && p.count == 3 {
		most = 9
		for i := 0; i < len(following) && following[i].isNumber(); i++ {
			width -= following[i].count
		}
	}
	if width = min(width, most); width < fewest {
		return false
	}
	digits := r.rest[:width]
	if r.rest = r.rest[width:]; p.letter == 'S' {
		digits = (digits + "00000")[:6] + "000"
	} else if p.letter == 'y' && p.count == 2 {
		digits = "20" + digits
	}
	n, _ := strconv.Atoi(digits)
	return r.set(p.letter, n)
}
