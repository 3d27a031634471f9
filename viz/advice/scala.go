package advice

import (
	"regexp"
	"strconv"
	"strings"

	"shufflescope/engine/language/edit"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// Scala has no outline, so its cures go by the text of a call, and know only the usual ways to write one.
var (
	scalaCall     = regexp.MustCompile(`(?s)^(\w+)\s*(?:[({]\s*(.*?)\s*[)}])?$`)
	onValue       = regexp.MustCompile(`^(?:(\w+) => (.*)|(_\..*))$`)
	onCasesOfPair = regexp.MustCompile(`^case \((\w+), ?(\w+)\) => \((\w+), ?(.*)\)$`)
	onPair        = regexp.MustCompile(`^(\w+) => \((\w+)\._1, ?(.*)\)$`)
	reducesGroup  = regexp.MustCompile(`^(\w+)(?:\.toList|\.toSeq|\.toArray)?\.(sum|max|min|size|length)$`)
	lastCount     = regexp.MustCompile(`(^|[,=]\s*)\d+$`)
)

// scalaCallAt takes apart the call at a span. Its name is "" if that is not in Scala.
func (a *adviser) scalaCallAt(span trace.Span) (name, args string) {
	if edit.LanguageAt(a.workspace, span) == workspace.Scala {
		if parts := scalaCall.FindStringSubmatch(a.workspace.Program[span.From:span.To]); parts != nil {
			return parts[1], parts[2]
		}
	}
	return "", ""
}

// scalaNewValue reads a mapValues, or a map that passes the key on and does not look at it, as a function of the value.
func (a *adviser) scalaNewValue(span trace.Span) (param, body string) {
	name, f := a.scalaCallAt(span)
	f = strings.Join(strings.Fields(f), " ")
	if parts := onValue.FindStringSubmatch(f); name == "mapValues" && parts != nil {
		if parts[3] != "" {
			return "_", parts[3]
		}
		return parts[1], parts[2]
	}
	var key string
	if parts := onCasesOfPair.FindStringSubmatch(f); parts != nil && parts[1] == parts[3] {
		key, param, body = parts[1], parts[2], parts[4]
	} else if parts := onPair.FindStringSubmatch(f); parts != nil && parts[1] == parts[2] && !hasWord(parts[3], "v") {
		key, param, body = parts[1], "v", regexp.MustCompile(`\b`+parts[1]+`\._2\b`).ReplaceAllString(parts[3], "v")
	}
	if name != "map" || key == "" || hasWord(body, key) || !isOneExpression(body) {
		return "", ""
	}
	return param, body
}

func hasWord(text, word string) bool { return regexp.MustCompile(`\b` + word + `\b`).MatchString(text) }

// isOneExpression is false for the rest of a longer tuple.
func isOneExpression(text string) bool {
	depth := 0
	for _, r := range text {
		switch {
		case strings.ContainsRune("([{", r):
			depth++
		case strings.ContainsRune(")]}", r):
			depth--
		}
		if depth < 0 || depth == 0 && r == ',' {
			return false
		}
	}
	return true
}

// scalaReduction is the method with which a call boils each group down, or "".
func (a *adviser) scalaReduction(reader trace.Span) string {
	param, body := a.scalaNewValue(reader)
	if parts := reducesGroup.FindStringSubmatch(body); parts != nil && parts[1] == param {
		return parts[2]
	}
	return ""
}

func (a *adviser) replaced(span trace.Span, text string) string {
	return a.workspace.Program[:span.From] + text + a.workspace.Program[span.To:]
}

// combinedInScala puts one call in the place of a groupByKey, and takes its reader out.
func (a *adviser) combinedInScala(grouping, reader *run.Call, method string) string {
	program := a.workspace.Program
	name, args := a.scalaCallAt(grouping.Span)
	before, hasDot := strings.CutSuffix(program[:reader.Span.From], ".")
	// A type that is declared for the groups would no longer hold.
	if name != "groupByKey" || !hasDot || len(before) < grouping.Span.To || strings.Contains(program, "Iterable[") {
		return ""
	}
	if args != "" {
		args = ", " + args
	}
	combiner := "aggregateByKey(0" + args + ")((n, _) => n + 1, _ + _)"
	if operator, ok := map[string]string{"sum": "+", "max": "max", "min": "min"}[method]; ok {
		combiner = "reduceByKey(_ " + operator + " _" + args + ")"
	}
	return program[:grouping.Span.From] + combiner + strings.TrimRight(before[grouping.Span.To:], " \t\n") + program[reader.Span.To:]
}

// curedInScala returns the program without the waste, for the kinds that need only the call at fault.
func (a *adviser) curedInScala(f Finding) string {
	name, args := a.scalaCallAt(f.Span)
	switch {
	case name == "":
	case (f.Kind == ComputedTwice || f.Kind == FrameComputedTwice) && a.workspace.Program[f.Span.From-1] == '.' && !strings.HasPrefix(a.workspace.Program[f.Span.To:], ".cache"):
		return a.replaced(trace.Span{From: f.Span.To, To: f.Span.To}, ".cache()")
	case f.Kind == CacheNeverRead && a.workspace.Program[f.Span.From-1] == '.':
		return a.replaced(trace.Span{From: f.Span.From - 1, To: f.Span.To}, "")
	case f.Kind == StarvedStage && name == "coalesce" && isOneExpression(args):
		return a.replaced(f.Span, "repartition("+args+")")
	case f.Kind == MostlyEmpty && lastCount.MatchString(args):
		return a.replaced(f.Span, name+"("+lastCount.ReplaceAllString(args, "${1}"+strconv.Itoa(f.Of-f.Tasks))+")")
	case f.Kind == PartitionerLost && name == "map":
		if param, body := a.scalaNewValue(f.Span); body != "" {
			return a.replaced(f.Span, "mapValues("+param+" => "+body+")")
		}
	}
	return ""
}
