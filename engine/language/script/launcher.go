package script

import (
	_ "embed"
	"fmt"
	"strings"

	"shufflescope/engine/language/python/syntax"
)

//go:embed launcher.py
var launcher string

// Launcher returns a script that runs the program at path with sc and spark defined,
// and with its own file name and line numbers. It is "" if the program needs neither.
func Launcher(path, program string) string {
	program = plainText(program)
	file, err := syntax.Parse(program)
	if err != nil {
		return "" // Python will say what is wrong, if anything is
	}
	var definitions []string
	for _, shell := range shellNames {
		if first := firstNeed(file, shell.name); first != nil {
			line := 1 + strings.Count(program[:first.Extent().From], "\n")
			definitions = append(definitions, fmt.Sprintf("(%d, %s)", line, quote("import pyspark\n"+shell.definition)))
		}
	}
	if definitions == nil {
		return ""
	}
	return fmt.Sprintf("%s\n\nlaunch(%s, [%s])\n", launcher, quote(path), strings.Join(definitions, ", "))
}

func plainText(program string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(program, "\uFEFF"))
}
