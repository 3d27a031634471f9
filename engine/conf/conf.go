// Package conf holds Spark's settings, by Spark's keys, units and defaults.
//
// Each of Spark's keys is of one of three sorts, so that none is silently ignored:
//
//	keys*.go        those that work here, declared once
//	harmless.go     those that can change no row, partition or plan: they get a warning
//	unsupported.go  all others: they stop the run when it reaches what they govern
//
// Around them:
//
//	conf.go        the settings of one program
//	key.go         what a key is, and how its text is read
//	spark_keys.go  Spark's own list of keys, and the one that a typo means
//
// Code reads a setting through its typed key: conf.ShufflePartitions.In(c).
package conf

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"shufflescope/engine/value"
)

// Conf is the settings that a program has made. The zero Conf has Spark's defaults.
type Conf struct {
	given map[string]setting
}

type setting struct {
	text   string
	parsed any
	// governs is what the run must not reach, because the setting is not supported.
	governs []Feature
}

// Set stores a setting. The warning, unless empty, says why it will not do what
// the user expects. The error is the one that Spark raises for a bad value.
func (c *Conf) Set(name, text string) (warning string, err error) {
	given, entry, key := setting{text: text}, Lookup(name), sparkKeys()[name]
	switch {
	case entry != nil:
		given.parsed, err = entry.read(text)
		if entry.supports != nil && !entry.supports(text) {
			given.governs = entry.governs
		}
	case key.scope == removed && !key.isDefault(text):
		err = value.Errorf("AnalysisException", "The setting %s was removed from Spark.", name).WithHint("Leave it out.")
	case key.isBoolean():
		_, err = (&Entry{Name: name, Kind: boolean, Default: key.fallback}).read(text)
	}
	if err != nil {
		return "", err
	}
	if entry == nil && !key.isDefault(text) {
		given.governs, warning = effectOf(name, text)
	}
	if c.given == nil {
		c.given = map[string]setting{}
	}
	c.given[name] = given
	return warning, nil
}

// Changes reports whether setting a key that works here would give it another value.
func (c *Conf) Changes(name, text string) bool {
	key, changed := Key[any]{Lookup(name)}, c.Clone()
	_, err := changed.Set(name, text)
	return err == nil && key.Entry != nil && key.In(changed) != key.In(c)
}

// Unset brings a key's default back.
func (c *Conf) Unset(name string) { delete(c.given, name) }

// Given returns the text that the program gave a key.
func (c *Conf) Given(name string) (text string, ok bool) {
	given, ok := c.given[name]
	return given.text, ok
}

// Get returns a key's text, or else its default, as spark.conf.get does.
func (c *Conf) Get(name string) (text string, ok bool) {
	if text, ok := c.Given(name); ok {
		return text, true
	}
	if key := sparkKeys()[name]; key.scope == session || key.scope == staticSQL {
		text = key.fallback
	}
	if entry := Lookup(name); entry != nil && !IsCoreKey(name) {
		if entry.former != nil {
			return fmt.Sprint(Key[int64]{entry}.In(c), "b"), true
		}
		text = cmp.Or(entry.Default, text)
	}
	return text, text != ""
}

// Names lists the keys that the program has set, in order.
func (c *Conf) Names() []string { return slices.Sorted(maps.Keys(c.given)) }

// Clone returns settings that change independently of c.
func (c *Conf) Clone() *Conf { return &Conf{given: maps.Clone(c.given)} }
