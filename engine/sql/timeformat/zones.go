package timeformat

import (
	"strings"
	"time"

	"shufflescope/engine/jvm"
	"shufflescope/engine/value"
)

// zone spells a time's zone or its distance from UTC, for the letters V, z, O, X, x and Z.
func (p part) zone(t time.Time) string {
	_, seconds := t.Zone()
	offset := jvm.OffsetText(seconds)
	switch {
	case p.letter == 'V':
		return t.Location().String()
	case p.letter == 'z':
		return zoneName(t, p.count >= 4)
	case p.letter == 'O' || p.letter == 'Z' && p.count == 4:
		return fromGMT(offset, p.count == 4)
	case seconds == 0 && (p.letter == 'X' || p.letter == 'Z' && p.count == 5):
		return "Z"
	case p.count == 5:
		return offset
	case p.letter == 'Z' || p.count == 2:
		return offset[:3] + offset[4:6]
	case p.count == 1:
		return offset[:3] + strings.TrimPrefix(offset[4:6], "00")
	case p.count == 3:
		return offset[:6]
	}
	return strings.ReplaceAll(offset, ":", "")
}

func fromGMT(offset string, inFull bool) string {
	switch {
	case offset == "+00:00":
		return "GMT"
	case inFull:
		return "GMT" + offset
	}
	return "GMT" + offset[:1] + strings.TrimSuffix(strings.TrimPrefix(offset[1:], "0"), ":00")
}

// fullNames goes by abbreviation and offset, since CST is both Chicago's and China's.
var fullNames = map[string]string{
	"UTC+00:00": "Coordinated Universal Time", "GMT+00:00": "Greenwich Mean Time", "BST+01:00": "British Summer Time",
	"CET+01:00": "Central European Standard Time", "CEST+02:00": "Central European Summer Time",
	"EST-05:00": "Eastern Standard Time", "EDT-04:00": "Eastern Daylight Time",
	"CST-06:00": "Central Standard Time", "CDT-05:00": "Central Daylight Time",
	"MST-07:00": "Mountain Standard Time", "MDT-06:00": "Mountain Daylight Time",
	"PST-08:00": "Pacific Standard Time", "PDT-07:00": "Pacific Daylight Time",
	"IST+05:30": "India Standard Time", "CST+08:00": "China Standard Time", "JST+09:00": "Japan Standard Time", "KST+09:00": "Korean Standard Time",
	"AEST+10:00": "Australian Eastern Standard Time", "AEDT+11:00": "Australian Eastern Daylight Time",
}

// zoneName knows the commonest of Java's names, which are not all the zone database's. A plain offset is its own name.
func zoneName(t time.Time, inFull bool) string {
	short, seconds := t.Zone()
	full, known := fullNames[short+jvm.OffsetText(seconds)]
	switch {
	case known && inFull:
		return full
	case known || short == "Z" || strings.Contains(short, ":"):
		return short
	}
	if strings.HasPrefix(t.Location().String(), "Etc/GMT") {
		return "GMT" + jvm.OffsetText(seconds)
	}
	panic(value.Unsupported("Shufflescope does not know Java's name for the time zone {{.location}}", "location", t.Location()).WithHint("In place of z, write VV for its id or XXX for its offset."))
}
