package wording

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
)

// Verdict says what a planner's rule decided, and why.
func Verdict(v trace.Verdict) string {
	return outcomeAndReason.With("outcome", VerdictOutcome(v), "reason", withFacts(verdictReasons[v.Reason], v.Facts))
}

// VerdictOutcome is the decision alone: "Not split".
func VerdictOutcome(v trace.Verdict) string {
	lead := verdictLeads[v.Rule].declined
	if v.Fired {
		lead = verdictLeads[v.Rule].fired
	}
	if v.Inferred {
		return inferredOutcome.With("outcome", withFacts(lead, v.Facts))
	}
	return withFacts(lead, v.Facts)
}

// VerdictReason is the why alone, as a sentence, for a place that already names the rule or the join strategy.
func VerdictReason(v trace.Verdict) string {
	text := reasonAlone.With("reason", withFacts(verdictReasons[v.Reason], v.Facts))
	if strings.HasPrefix(string(verdictReasons[v.Reason]), "{{.key}}") {
		return text
	}
	return Capital(text)
}

// Capital begins a name or a clause with a capital letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// StrategyName names a join strategy in plain words.
func StrategyName(strategy trace.JoinStrategy) string { return plainNames[string(strategy)].With() }

// Side names one of a join's inputs.
func Side(side trace.Side) string { return plainNames[string(side)].With() }

// JoinTypeName names a join type, such as LeftOuter, in plain words.
func JoinTypeName(joinType string) string { return plainNames[joinType].With() }

// ByteSize writes a size as the engine does.
func ByteSize[N int | int64 | float64](size N) string { return phrase.ByteSize(size) }

// ShortKey is the part of a config key that people say: skewedPartitionFactor, or skewJoin.enabled.
func ShortKey(key string) string {
	parts := strings.Split(key, ".")
	last := len(parts) - 1
	if last > 0 && (parts[last] == "enabled" || parts[last] == "partitions" || parts[last-1] == "adaptive" && strings.HasPrefix(parts[last], "auto")) {
		return parts[last-1] + "." + parts[last]
	}
	return parts[last]
}

// withFacts fills a phrase's gaps by name. Two sizes that differ are never shown alike.
func withFacts(text Phrase, facts []trace.Fact) string {
	byName := map[string]any{}
	for _, fact := range facts {
		byName[fact.Name] = factValue(fact)
		for _, other := range facts {
			if fact.Unit == trace.UnitBytes && other.Unit == trace.UnitBytes && other.Number != fact.Number &&
				fact.Number < math.MaxInt64 && ByteSize(other.Number) == ByteSize(fact.Number) {
				byName[fact.Name] = phrase.Number(int64(fact.Number)) + " B"
			}
		}
	}
	var arguments []any
	for name, value := range byName {
		arguments = append(arguments, name, value)
	}
	return text.With(arguments...)
}

func factValue(fact trace.Fact) any {
	switch {
	case fact.Unit == trace.UnitBytes:
		return ByteSize(fact.Number)
	case fact.Unit == trace.UnitCount:
		return int64(fact.Number)
	case fact.Unit == trace.UnitRatio && fact.Number >= 10:
		return phrase.Number(int64(math.Round(fact.Number)))
	case fact.Unit == trace.UnitRatio:
		return strconv.FormatFloat(math.Round(fact.Number*100)/100, 'f', -1, 64)
	case fact.Name == "key" || fact.Name == "bound":
		return ShortKey(fact.Text)
	case slices.Contains([]string{"strategy", "chosen", "type", "side", "basis"}, fact.Name):
		return plainNames[fact.Text].With()
	}
	return fact.Text
}
