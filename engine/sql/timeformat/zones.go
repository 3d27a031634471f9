package timeformat

import (
	"regexp"
	"strconv"
	"sync"
	"time"
	_ "time/tzdata" // Zones must be known on every machine.
)

var (
	offset = regexp.MustCompile(`^(?:UTC|GMT|UT)?([+-])(\d\d?):?(\d\d)?$`)
	// loaded saves unpacking a zone's rules for each row.
	loaded sync.Map
	// shortZones are the abbreviations that Java knows and the zone database does not.
	shortZones = map[string]string{
		"Z": "UTC", "UT": "UTC", "PST": "America/Los_Angeles", "CST": "America/Chicago", "IST": "Asia/Kolkata", "JST": "Asia/Tokyo",
		"AET": "Australia/Sydney", "BET": "America/Sao_Paulo", "CTT": "Asia/Shanghai", "ECT": "Europe/Paris", "AST": "America/Anchorage",
	}
)

// Zone returns the zone with a name such as Europe/Paris, PST or +05:30, or nil.
func Zone(name string) *time.Location {
	if match := offset.FindStringSubmatch(name); match != nil {
		hours, _ := strconv.Atoi(match[2])
		minutes, _ := strconv.Atoi(match[3])
		sign, _ := strconv.Atoi(match[1] + "1")
		if hours > 18 || minutes > 59 {
			return nil
		}
		return time.FixedZone(name, sign*(hours*3600+minutes*60))
	}
	if full, ok := shortZones[name]; ok {
		name = full
	}
	if zone, ok := loaded.Load(name); ok {
		return zone.(*time.Location)
	}
	if zone, err := time.LoadLocation(name); err == nil && name != "" && name != "Local" {
		loaded.Store(name, zone)
		return zone
	}
	return nil
}

// SameClock returns the moment at which a zone's clocks show what t's do. As in Java, a time that
// the clocks skip or repeat goes by the offset from before they were changed.
func SameClock(t time.Time, zone *time.Location) time.Time {
	_, own := t.Zone()
	shown := t.UTC().Add(time.Duration(own) * time.Second)
	if zone == time.UTC {
		return shown
	}
	offsetAt := func(moment time.Time) time.Duration {
		_, seconds := moment.In(zone).Zone()
		return time.Duration(seconds) * time.Second
	}
	before, after := offsetAt(shown.AddDate(0, 0, -1)), offsetAt(shown.AddDate(0, 0, 1))
	if offsetAt(shown.Add(-before)) != before && offsetAt(shown.Add(-after)) == after {
		return shown.Add(-after)
	}
	return shown.Add(-before)
}
