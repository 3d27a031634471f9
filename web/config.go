package web

import (
	"flag"
	"net/netip"
	"net/url"
	"regexp"
	"runtime"
	"strings"
	"time"

	"shufflescope/engine/phrase"
	"shufflescope/web/lesson"
	"shufflescope/web/limit"
	"shufflescope/web/service"
)

// Config holds a server's settings. Flags explains each.
type Config struct {
	PublicURL            string
	FrameAncestors       []string
	Limits               limit.Run
	Workers, SlowWorkers int
	Connections          int
	AnswerBytes          int
	CacheBytes           int
	HeldBytes            int
	LogBytes             int
	Patience             time.Duration
	Rooms, RoomBytes     int
	// Address is where the caller listens, which tells a presenter how the class can connect.
	Address netip.AddrPort
	// Lessons are a teacher's own, which follow the built-in course.
	Lessons lesson.Course
	// Log is an event log that the command line has opened.
	Log *service.OpenedLog
}

// DefaultConfig returns the settings that apply without flags.
func DefaultConfig() Config {
	cores := runtime.GOMAXPROCS(0)
	return Config{
		Limits:      limit.Default(),
		Workers:     min(max(cores, 2), 4),
		SlowWorkers: 2,
		Connections: 2000,
		AnswerBytes: 64 << 20,
		CacheBytes:  64 << 20,
		HeldBytes:   512 << 20,
		LogBytes:    4 << 30,
		Patience:    30 * time.Second,
		Rooms:       100,
		RoomBytes:   4 << 20,
	}
}

// Flags declares a flag for each setting.
func (c *Config) Flags(flags *flag.FlagSet) {
	c.Limits.Flags(flags)
	flags.StringVar(&c.PublicURL, "public-url", c.PublicURL, phrase.Say("the `URL` at which a reverse proxy offers this server, with any path prefix"))
	flags.Func("frame-ancestors", phrase.Say("the `sites` that may show this server in a frame, such as https://lms.example.edu, with commas between them"), c.allowFramingBy)
	flags.Var((*limit.Count)(&c.Workers), "workers", phrase.Say("the `number` of short runs at a time"))
	flags.Var((*limit.Count)(&c.SlowWorkers), "slow-workers", phrase.Say("the `number` of long runs at a time"))
	flags.Var((*limit.Count)(&c.Connections), "max-connections", phrase.Say("the `number` of pages that may be open at a time"))
	flags.Var((*limit.Bytes)(&c.AnswerBytes), "max-answer", phrase.Say("the `size` of one run's steps and pictures"))
	flags.Var((*limit.Bytes)(&c.CacheBytes), "cache", phrase.Say("the `size` of the cache of finished runs and layouts"))
	flags.Var((*limit.Bytes)(&c.HeldBytes), "max-held", phrase.Say("the `size` of all open pages' large files together"))
	flags.Var((*limit.Bytes)(&c.LogBytes), "max-log", phrase.Say("the `size` to which an event log may expand"))
	flags.Var((*limit.Count)(&c.Rooms), "max-rooms", phrase.Say("the `number` of classrooms that may be open at a time"))
	flags.Var((*limit.Bytes)(&c.RoomBytes), "max-room", phrase.Say("the `size` of the workspace that one classroom can share"))
	flags.Var((*limit.Duration)(&c.Patience), "patience", phrase.Say("the `time` after which a silent or stalled connection is dropped"))
}

// site is an origin as a Content-Security-Policy writes it, so that nothing else can get into the header.
var site = regexp.MustCompile(`^(\*|(https?://)?(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:(\d+|\*))?)$`)

func (c *Config) allowFramingBy(sites string) error {
	var origins []string
	for given := range strings.FieldsSeq(strings.ReplaceAll(sites, ",", " ")) {
		origin := strings.TrimSuffix(strings.ToLower(given), "/")
		if !site.MatchString(origin) {
			return phrase.Error("{{quote .given}} is no site: write it as https://lms.example.edu or https://*.example.edu, without a path", "given", given)
		}
		origins = append(origins, origin)
	}
	c.FrameAncestors = append(c.FrameAncestors, origins...)
	return nil
}

// publicURL has no slash at its end, and is the zero URL if none is set.
func (c Config) publicURL() (*url.URL, error) {
	public, err := url.Parse(strings.TrimRight(c.PublicURL, "/"))
	if c.PublicURL != "" && (err != nil || public.Host == "" || public.Scheme != "http" && public.Scheme != "https") {
		return nil, phrase.Error("--public-url must be a whole address such as https://example.org/spark/, not {{quote .publicURL}}", "publicURL", c.PublicURL)
	}
	return public, nil
}
