package edit

import (
	"regexp"
	"slices"
	"strconv"

	"shufflescope/engine/conf"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
)

// A value is read up to the end of its call, with one level of brackets inside it.
const scalaValue = `(?:"(?:\\.|[^"\\])*"|\([^()]*\)|[^()"])+`

var (
	scalaAsides = regexp.MustCompile(`(?s)""".*?"""|"(?:\\.|[^"\\\n])*"|'"'|//[^\n]*|/\*.*?\*/`)
	// The places where a program that starts Spark itself can be given one more setting.
	scalaBuilder = regexp.MustCompile(`\bbuilder\b(?s:.*?)((?:\n[ \t]*)?)\.\s*getOrCreate\b`)
	scalaConf    = regexp.MustCompile(`\bnew\s+SparkConf\b(\(\w*\))?`)
	scalaMain    = regexp.MustCompile(`\bdef\s+main\b|\bextends\s+App\b`)
)

// scalaCode blanks out all but the code of some parts of a program.
func scalaCode(program string, parts []trace.Span) []byte {
	code := slices.Repeat([]byte{' '}, len(program))
	for _, part := range parts {
		copy(code[part.From:], scalaAsides.ReplaceAllStringFunc(program[part.From:part.To], func(aside string) string {
			if aside[0] == '/' {
				return string(code[part.From:][:len(aside)])
			}
			return aside
		}))
	}
	return code
}

// setInScala changes the value wherever the text gives the key one. With first, it also sees that the first query has it.
func setInScala(program string, parts []trace.Span, made []trace.Configured, wanted trace.Setting, first bool) (string, error) {
	code, key := scalaCode(program, parts), regexp.QuoteMeta(wanted.Key)
	places := regexp.MustCompile(`(?:set|config|setConf)\(\s*"`+key+`"\s*,\s*(`+scalaValue+`)\)|"\s*(?i:SET)\s+`+key+`\s*=\s*([^"$]+)"`).FindAllSubmatchIndex(code, -1)
	isCore := conf.IsCoreKey(wanted.Key)
	for _, set := range made {
		if set.Key != wanted.Key && set.Key != "" || set.Span.Line == 0 {
			continue
		}
		first = first && set.Late && !isCore
		if places == nil && set.Value != wanted.Value {
			return "", phrase.Error("line {{.line}} sets {{.key}} without naming it: change it by hand", "line", set.Span.Line, "key", wanted.Key)
		}
	}

	type change struct {
		from, to int
		text     string
	}
	var changes []change
	for _, place := range places {
		if place[2] >= 0 {
			changes = append(changes, change{place[2], place[3], strconv.Quote(wanted.Value)})
		} else {
			changes = append(changes, change{place[4], place[5], wanted.Value})
		}
	}
	pair := "(" + strconv.Quote(wanted.Key) + ", " + strconv.Quote(wanted.Value) + ")"
	switch builder, settings := scalaBuilder.FindSubmatchIndex(code), scalaConf.FindIndex(code); {
	case !first:
	case builder != nil:
		changes = append(changes, change{builder[2], builder[2], string(code[builder[2]:builder[3]]) + ".config" + pair})
	case settings != nil && code[settings[1]-1] == ')':
		changes = append(changes, change{settings[1], settings[1], ".set" + pair})
	case isCore:
		return "", phrase.Error("{{.key}} must be set before the shell starts: give it under Settings, or with --conf", "key", wanted.Key)
	case scalaMain.Match(code):
		return "", phrase.Error("this application has no SparkSession.builder to take the setting: make it by hand")
	default:
		changes = append(changes, change{parts[0].From, parts[0].From, "spark.conf.set" + pair + "\n"})
	}
	slices.SortFunc(changes, func(a, b change) int { return b.from - a.from })
	for _, c := range changes {
		program = program[:c.from] + c.text + program[c.to:]
	}
	return program, nil
}
