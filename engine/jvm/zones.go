package jvm

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"sync"
	"time"
	_ "time/tzdata" // Zones must be known on every machine.
)

var (
	offset = regexp.MustCompile(`^(UTC|GMT|UT|)([+-])(?:(\d\d?)(?::(\d\d?)(?::(\d\d))?)?|(\d\d)(\d\d)(\d\d)?)$`)
	region = regexp.MustCompile(`^[A-Z][\w+-]+(/[A-Z][\w+-]+)*$`)
	// loaded saves unpacking a zone's rules for each row.
	loaded sync.Map
	// shortNames are Java's own. Each stands for one region, whatever else the letters may mean: BST is Bangladesh.
	shortNames = map[string]string{
		"ACT": "Australia/Darwin", "AET": "Australia/Sydney", "AGT": "America/Argentina/Buenos_Aires", "ART": "Africa/Cairo",
		"AST": "America/Anchorage", "BET": "America/Sao_Paulo", "BST": "Asia/Dhaka", "CAT": "Africa/Harare", "CNT": "America/St_Johns",
		"CST": "America/Chicago", "CTT": "Asia/Shanghai", "EAT": "Africa/Addis_Ababa", "ECT": "Europe/Paris",
		"IET": "America/Indiana/Indianapolis", "IST": "Asia/Kolkata", "JST": "Asia/Tokyo", "MIT": "Pacific/Apia", "NET": "Asia/Yerevan",
		"NST": "Pacific/Auckland", "PLT": "Asia/Karachi", "PNT": "America/Phoenix", "PRT": "America/Puerto_Rico",
		"PST": "America/Los_Angeles", "SST": "Pacific/Guadalcanal", "VST": "Asia/Ho_Chi_Minh",
		"EST": "-05:00", "MST": "-07:00", "HST": "-10:00", "Z": "+00:00", "UT": "UT+00:00",
	}
)

// FindZone returns the zone with a name such as Europe/Paris, PST or +05:30, or nil. One name always gives the same pointer.
func FindZone(name string) *time.Location {
	if zone, ok := loaded.Load(name); ok {
		return zone.(*time.Location)
	}
	zone := load(cmp.Or(shortNames[name], name))
	if zone == nil {
		return nil
	}
	kept, _ := loaded.LoadOrStore(name, zone)
	return kept.(*time.Location)
}

func load(name string) *time.Location {
	if match := offset.FindStringSubmatch(name); match != nil {
		return fixed(match[1], match[2], match[3]+match[6], match[4]+match[7], match[5]+match[8])
	}
	if !region.MatchString(name) || name == "Local" {
		return nil
	}
	zone, _ := time.LoadLocation(name)
	return zone
}

func fixed(prefix, sign string, fields ...string) *time.Location {
	seconds := 0
	for _, digits := range fields {
		n, _ := strconv.Atoi(digits)
		if n > 59 {
			return nil
		}
		seconds = seconds*60 + n
	}
	switch {
	case seconds > 18*3600:
		return nil
	case seconds == 0:
		return time.FixedZone(cmp.Or(prefix, "Z"), 0)
	case sign == "-":
		seconds = -seconds
	}
	return time.FixedZone(prefix+OffsetText(seconds), seconds)
}

// OffsetText spells a distance from UTC as +05:30, with seconds only if it has any.
func OffsetText(seconds int) string {
	sign := "+"
	if seconds < 0 {
		sign, seconds = "-", -seconds
	}
	text := fmt.Sprintf("%s%02d:%02d", sign, seconds/3600, seconds/60%60)
	if seconds%60 != 0 {
		text += fmt.Sprintf(":%02d", seconds%60)
	}
	return text
}

func offsetOf(t time.Time) time.Duration {
	_, seconds := t.Zone()
	return time.Duration(seconds) * time.Second
}

// WallClock returns what the clocks of t's zone show, as a time in UTC, where every day has 24 hours.
func WallClock(t time.Time) time.Time { return t.UTC().Add(offsetOf(t)) }

// InZone returns the moment at which a zone's clocks show a time. One that they
// skip or repeat goes by the offset from before they were changed.
func InZone(clock time.Time, zone *time.Location) time.Time {
	if zone == time.UTC {
		return clock
	}
	offsetAt := func(shift time.Duration) time.Duration { return offsetOf(clock.Add(shift).In(zone)) }
	before, after := offsetAt(-24*time.Hour), offsetAt(24*time.Hour)
	if offsetAt(-before) != before && offsetAt(-after) == after {
		return clock.Add(-after).In(zone)
	}
	return clock.Add(-before).In(zone)
}

// ResetClock returns the moment at which the clocks of t's zone show another time. If they show it twice, it keeps t's offset.
func ResetClock(t, clock time.Time) time.Time {
	if same := clock.Add(-offsetOf(t)).In(t.Location()); offsetOf(same) == offsetOf(t) {
		return same
	}
	return InZone(clock, t.Location())
}
