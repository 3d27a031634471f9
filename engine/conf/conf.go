// Package conf holds Spark's settings, by Spark's keys, units and defaults.
//
//	conf.go     the settings of one program
//	key.go      what a key is, and how its text is read
//	keys*.go    every key that has an effect here, declared once
//	inert.go    real keys that have none
//
// Code reads a setting through its typed key: conf.ShufflePartitions.In(c).
package conf

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"shufflescope/engine/suggest"
	"shufflescope/engine/value"
)

// Conf is the settings that a program has made. The zero Conf has Spark's defaults.
type Conf struct {
	given map[string]setting
}

type setting struct {
	text   string
	parsed any
}

// Set stores a setting. The warning, unless empty, says why it will not do what
// the user expects. The error is the one that Spark raises for a bad value.
func (c *Conf) Set(name, text string) (warning string, err error) {
	given := setting{text: text}
	entry := Lookup(name)
	if entry != nil {
		if given.parsed, err = entry.parse(text); err != nil {
			return "", value.Errorf("IllegalArgumentException", "The value '%s' in the config \"%s\" is invalid: it %v.", text, name, err).
				WithHint("%s", entry.example())
		}
	}
	if c.given == nil {
		c.given = map[string]setting{}
	}
	c.given[name] = given
	if entry == nil {
		return warnOfUnknown(name), nil
	}
	if entry.Fixed && given.parsed != entry.fallback {
		return fmt.Sprintf("%s = %s has no effect here: Shufflescope always runs with %s.", name, text, entry.Default), nil
	}
	return "", nil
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
	if entry := Lookup(name); entry != nil {
		return entry.Default, entry.Default != ""
	}
	return "", false
}

// Names lists the keys that the program has set, in order.
func (c *Conf) Names() []string { return slices.Sorted(maps.Keys(c.given)) }

// Clone returns settings that change independently of c.
func (c *Conf) Clone() *Conf { return &Conf{given: maps.Clone(c.given)} }

func warnOfUnknown(name string) string {
	var effective []string
	for _, entry := range entries {
		effective = append(effective, entry.Name)
	}
	if subject, ok := inertSubject(name); ok {
		return fmt.Sprintf("%s has no effect here: Shufflescope does not model %s. The nearest key that has one is %s.", name, subject, closest(name, effective))
	}
	nearest := closest(name, slices.Concat(effective, slices.Sorted(maps.Keys(inertKeys))))
	return fmt.Sprintf("%s is not a key that Shufflescope knows, so it has no effect. The nearest key is %s.", name, nearest)
}

// closest finds the key that name misspells, or that it names with a part left
// out. Failing both, it takes the key that shares the most words with it.
func closest(name string, names []string) string {
	if slices.Contains(names, name+".enabled") {
		return name + ".enabled"
	}
	typed, joined := words(name), strings.ToLower(name)
	likeness := func(candidate string) int {
		score, own := 0, words(candidate)
		for _, word := range own {
			if slices.Contains(typed, word) || len(word) > 3 && strings.Contains(joined, word) || suggest.Nearest(word, typed) != "" {
				score += 2 * len(word)
			} else {
				score -= len(word) / 2
			}
		}
		return score
	}
	return slices.MaxFunc(names, func(a, b string) int {
		if difference := likeness(a) - likeness(b); difference != 0 {
			return difference
		}
		switch suggest.Nearest(name, []string{a, b}) {
		case a:
			return 1
		case b:
			return -1
		}
		return 0
	})
}

var wordPattern = regexp.MustCompile(`[A-Z]+[a-z]*|[a-z]+`)

// words cuts a key at its dots and capitals.
func words(name string) []string {
	found := wordPattern.FindAllString(name, -1)
	for i, word := range found {
		found[i] = strings.ToLower(word)
	}
	return found
}
