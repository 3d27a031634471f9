package conf

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// kind is the type of a key's value.
type kind string

const (
	boolean kind = "boolean"
	integer kind = "integer"
	// bytes is a whole number with an optional unit, such as 64mb. Units are powers of 1024.
	bytes  kind = "bytes"
	number kind = "number"
	text   kind = "text"
)

// Entry describes one of Spark's keys.
type Entry struct {
	Name string `json:"name"`
	Kind kind   `json:"kind"`
	// Default is what spark.conf.get returns, or empty for a key that starts unset.
	Default string        `json:"default"`
	Doc     phrase.Phrase `json:"doc"`
	// Static marks a key that is read once, when the SparkContext starts.
	Static bool `json:"static,omitempty"`

	// least and most bound a numeric value.
	least, most float64
	// bareUnit is the unit of a size that names none, unless that is bytes.
	bareUnit string
	fallback any
	// choices, if there are any, are the values that it may have, in any letter case.
	choices []string
	// holds, if set, picks the valid texts, which wanted describes.
	holds  func(text string) bool
	wanted string
	// former is the older key of a size, which counts while this one is unset.
	former *Entry
	// supports, if set, picks the values that work here. Any other stops the run at what the key governs.
	supports func(text string) bool
	governs  []Feature
}

// Key is an Entry whose value is a T.
type Key[T any] struct{ *Entry }

// In returns the key's value: the default if it is not set, and zero if it has no default either.
func (k Key[T]) In(c *Conf) T {
	if given, ok := c.given[k.Name]; ok {
		return given.parsed.(T)
	}
	if k.former != nil {
		return Key[T]{k.former}.In(c)
	}
	fallback, _ := k.fallback.(T)
	return fallback
}

// IsSet reports whether the program has set the key.
func (e *Entry) IsSet(c *Conf) bool {
	_, ok := c.given[e.Name]
	return ok
}

var entries []*Entry

// Entries lists every key that Shufflescope reads, by name.
func Entries() []*Entry {
	return slices.SortedFunc(slices.Values(entries), func(a, b *Entry) int { return strings.Compare(a.Name, b.Name) })
}

// Lookup returns a key's entry, or nil.
func Lookup(name string) *Entry {
	if i := slices.IndexFunc(entries, func(entry *Entry) bool { return entry.Name == name }); i >= 0 {
		return entries[i]
	}
	return nil
}

type option func(*Entry)

func static(e *Entry) { e.Static = true }

func inMebibytes(e *Entry) { e.bareUnit = "m" }

func oneOf(choices ...string) option { return func(e *Entry) { e.choices = choices } }
func formerly(former *Entry) option  { return func(e *Entry) { e.former = former } }

func supporting(supports func(text string) bool, governs ...Feature) option {
	return func(e *Entry) { e.supports, e.governs = supports, governs }
}

func atLeast(least float64) option { return func(e *Entry) { e.least = least } }
func atMost(most float64) option   { return func(e *Entry) { e.most = most } }

func satisfying(wanted string, holds func(text string) bool) option {
	return func(e *Entry) { e.wanted, e.holds = wanted, holds }
}

func declare[T any](name, fallback string, doc phrase.Phrase, options ...option) Key[T] {
	entry := &Entry{Name: name, Default: fallback, Doc: doc, least: math.Inf(-1), most: math.Inf(1)}
	switch any(*new(T)).(type) {
	case bool:
		entry.Kind = boolean
	case int:
		entry.Kind = integer
	case int64:
		entry.Kind = bytes
	case float64:
		entry.Kind = number
	default:
		entry.Kind = text
	}
	for _, apply := range options {
		apply(entry)
	}
	if fallback != "" {
		var err error
		if entry.fallback, err = entry.parse(fallback); err != nil {
			panic(fmt.Sprintf("the default of %s %v", name, err))
		}
	}
	entries = append(entries, entry)
	return Key[T]{entry}
}

// read is parse with the error that Spark raises.
func (e *Entry) read(text string) (any, error) {
	parsed, err := e.parse(text)
	if err != nil {
		return nil, value.Errorf("IllegalArgumentException", "The value '%s' in the config \"%s\" is invalid: it %v.", text, e.Name, err).
			WithWordedHint(e.example())
	}
	return parsed, nil
}

func (e *Entry) parse(text string) (any, error) {
	trimmed := strings.ToLower(strings.TrimSpace(text))
	switch e.Kind {
	case boolean:
		if trimmed != "true" && trimmed != "false" {
			return nil, errors.New("should be true or false")
		}
		return trimmed == "true", nil
	case integer:
		n, err := strconv.ParseInt(trimmed, 10, 32)
		if err != nil {
			return nil, errors.New("should be a whole number")
		}
		return int(n), e.check(float64(n))
	case bytes:
		if _, err := strconv.Atoi(trimmed); err == nil {
			trimmed += e.bareUnit
		}
		n, ok := parseBytes(trimmed)
		if !ok {
			return nil, errors.New("should be a whole number of bytes, with or without a unit")
		}
		return n, e.check(float64(n))
	case number:
		n, err := strconv.ParseFloat(trimmed, 64)
		if err != nil || math.IsNaN(n) {
			return nil, errors.New("should be a number")
		}
		return n, e.check(n)
	}
	if e.holds != nil && !e.holds(text) {
		return nil, errors.New("should be " + e.wanted)
	}
	if e.choices == nil {
		return text, nil
	}
	if choice := strings.ToUpper(trimmed); slices.Contains(e.choices, choice) {
		return choice, nil
	}
	return nil, fmt.Errorf("should be one of %s", strings.Join(e.choices, ", "))
}

func (e *Entry) check(n float64) error {
	switch {
	case n < e.least:
		return fmt.Errorf("should be at least %v", e.least)
	case n > e.most:
		return fmt.Errorf("should be at most %v", e.most)
	}
	return nil
}

func (e *Entry) example() string {
	switch {
	case e.Kind == bytes:
		return phrase.Say(`Write a size such as 4096, "512kb" or "64mb". Fractions and "KiB" are not understood.`)
	case e.Default != "":
		return phrase.Say("Its default is {{.value}}.", "value", e.Default)
	}
	return phrase.Say("Leave it unset to have Spark work it out.")
}

const byteUnits = "kmgtp"

var bytesPattern = regexp.MustCompile(`^(-?[0-9]+)([` + byteUnits + `]?)b?$`)

func parseBytes(text string) (int64, bool) {
	parts := bytesPattern.FindStringSubmatch(text)
	if parts == nil {
		return 0, false
	}
	n, err := strconv.ParseInt(parts[1], 10, 64)
	shift := 0
	if parts[2] != "" {
		shift = 10 * (strings.Index(byteUnits, parts[2]) + 1)
	}
	return n << shift, err == nil && n<<shift>>shift == n
}

// FormatBytes writes a size as a setting, in the largest unit that keeps it exact.
func FormatBytes(n int64) string {
	if n < 0 {
		return strconv.FormatInt(n, 10)
	}
	unit := ""
	for _, larger := range byteUnits {
		if n == 0 || n%1024 != 0 {
			break
		}
		n, unit = n/1024, string(larger)
	}
	return fmt.Sprintf("%d%sb", n, unit)
}
