package conf

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"

	"shufflescope/engine/phrase"
)

// "make spark-keys" asks real Spark for this list.
//
//go:embed spark_keys.tsv
var sparkKeyList string

// scope says when Spark reads a key.
type scope string

const (
	// session keys belong to Spark SQL, and may change at any time.
	session scope = "session"
	// staticSQL and core keys are read once, when Spark starts.
	staticSQL scope = "static"
	core      scope = "core"
	removed   scope = "removed"
)

// sparkKey is zero for a name that Spark does not declare.
type sparkKey struct {
	scope    scope
	fallback string
}

var sparkKeys = sync.OnceValue(func() map[string]sparkKey {
	keys := map[string]sparkKey{}
	for line := range strings.Lines(sparkKeyList) {
		fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		keys[fields[0]] = sparkKey{scope(fields[1]), fields[2]}
	}
	return keys
})

func (k sparkKey) isBoolean() bool { return k.fallback == "true" || k.fallback == "false" }

func (k sparkKey) isDefault(text string) bool {
	text, fallback := strings.ToLower(strings.TrimSpace(text)), strings.ToLower(k.fallback)
	size, isSize := parseBytes(text)
	usualSize, usuallySize := parseBytes(fallback)
	return k.scope != "" && (text == fallback || isSize && usuallySize && size == usualSize)
}

// IsSQLKey reports whether Spark SQL declares a key, so that spark.conf.get answers for it even when it is unset.
func IsSQLKey(name string) bool { return IsSessionKey(name) || IsStaticSQLKey(name) }

// IsSessionKey reports whether Spark SQL declares a key that a running session may change.
func IsSessionKey(name string) bool { return sparkKeys()[name].scope == session }

// IsStaticSQLKey reports whether Spark SQL declares a key that it reads only at its start.
func IsStaticSQLKey(name string) bool { return sparkKeys()[name].scope == staticSQL }

// IsCoreKey reports whether a key belongs to the SparkContext, which reads it only at its start.
func IsCoreKey(name string) bool {
	return sparkKeys()[name].scope == core || name == ExecutorGPUs.Name || name == TaskGPUs.Name
}

// intended returns the key that a name misspells, or names with some parts left out. If there is none, it returns "".
func intended(name string) string {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(sparkKeys())), func(key string) bool { return sparkKeys()[key].scope == removed })
	if slices.Contains(names, name+".enabled") {
		return name + ".enabled"
	}
	typed, best, leastMissing := strings.Split(name, "."), "", 3
	for _, candidate := range names {
		parts := strings.Split(candidate, ".")
		missing := len(parts) - len(typed)
		better := missing < leastMissing || missing == leastMissing && best != "" && Lookup(best) == nil && Lookup(candidate) != nil
		if better && shortens(typed, parts) {
			best, leastMissing = candidate, missing
		}
	}
	return best
}

// shortens reports whether typed is the parts of a key, but for inner ones left out and at most one misspelled.
func shortens(typed, parts []string) bool {
	alike := func(word, part string) bool { return strings.EqualFold(word, part) || phrase.IsTypo(word, part) }
	if len(typed) < 2 || !alike(typed[len(typed)-1], parts[len(parts)-1]) {
		return false
	}
	typos := 0
	for _, word := range typed {
		at := slices.IndexFunc(parts, func(part string) bool { return alike(word, part) })
		if at < 0 {
			return false
		}
		if !strings.EqualFold(word, parts[at]) {
			typos++
		}
		parts = parts[at+1:]
	}
	return typos <= 1
}
