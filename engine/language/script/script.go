// Package script turns a workspace into one file that runs under plain spark-submit or spark-shell.
//
//	script.go   the header, with the settings and arguments
//	program.go  the edits to the program: sc and spark, notebook lines, file names
//	cells.go    SQL and a notebook's cells, as Python
//	files.go    the data files, carried inside the script
//	launcher.go sc and spark for a program that is submitted as it is
//	scala.go    all of this for a program in Scala
package script

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/language/notebook"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

// Script is a program for real Spark.
type Script struct {
	Name string `json:"name"`
	Text string `json:"text"`
	// Command runs it as the workspace ran.
	Command string `json:"command"`
	// Notes say how its run will differ from the workspace's.
	Notes []string `json:"notes"`
	// Conf has the settings that are in the Command and not in the Text, and Main the class of a Scala application.
	Conf map[string]string `json:"-"`
	Main string            `json:"-"`
}

var unsafeInName = regexp.MustCompile(`[^\pL\pN_.-]+|^[.-]+`)

// From makes the workspace's script. A program that cannot be parsed is left as it is.
func From(w workspace.Workspace) Script {
	name := path.Base(w.ProgramName())
	name = cmp.Or(unsafeInName.ReplaceAllString(strings.TrimSuffix(name, path.Ext(name)), "_"), "program")
	if w.WrittenIn() == workspace.Scala {
		return fromScala(w, name)
	}
	name += ".py"
	s := Script{
		Name:    name,
		Command: fmt.Sprintf("spark-submit --master \"local[%d]\" %s", cmp.Or(w.Cores, workspace.DefaultCores), name),
		Notes:   notes(w),
	}
	places := placeFiles(w.Files)
	future, definitions, program := "", "", asPython(plainText(w.Program), w.WrittenIn())
	if file, err := syntax.Parse(program); err == nil {
		future, program = adapt(program, file, places)
		definitions = notebookDefinitions(file)
	}

	var text strings.Builder
	fmt.Fprintf(&text, "# Made by Shufflescope. Run it with:\n#     %s\n", s.Command)
	for _, note := range s.Notes {
		fmt.Fprintf(&text, "# %s\n", note)
	}
	text.WriteString(future + header)
	writeSettings(&text, w.Conf)
	if len(w.Args) > 0 {
		fmt.Fprintf(&text, "\n# The arguments, unless others are given.\nimport sys\n\nsys.argv[1:] = sys.argv[1:] or %s\n", arguments(w.Args, places))
	}
	writeFiles(&text, w.Files, places)
	if definitions != "" {
		text.WriteString("\n# What a notebook would provide." + definitions)
	}
	text.WriteString("\n# The program.\n" + strings.TrimRight(program, "\n") + "\n")
	s.Text = text.String()
	return s
}

const header = `import pyspark

# With this off, Spark's order of tasks and records is the one that Shufflescope shows.
pyspark.SparkContext.setSystemProperty("spark.shuffle.reduceLocality.enabled", "false")
`

// writeSettings makes the workspace's settings as --conf would, so that the program can still change them.
func writeSettings(text *strings.Builder, settings map[string]string) {
	if len(settings) > 0 {
		text.WriteString("\n# The workspace's settings.\n")
	}
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		fmt.Fprintf(text, "pyspark.SparkContext.setSystemProperty(%s, %s)\n", quote(key), quote(settings[key]))
	}
}

func notes(w workspace.Workspace) []string {
	notes := []string{}
	cells, other := notebook.Cells(w.Program, w.WrittenIn()), workspace.Scala
	if w.WrittenIn() == workspace.Scala {
		other = workspace.Python
	} else if cells != nil {
		notes = append(notes, phrase.Say("The notebook's cells become one script, which stops at its first error and echoes no values."))
	}
	if slices.ContainsFunc(cells, func(cell notebook.Cell) bool { return cell.Runs(other) }) {
		notes = append(notes, phrase.Say("One script cannot hold both Python and Scala, so the {{.command}} cells are comments in it.", "command", "%"+other))
	}
	if w.Runtime == workspace.Core && w.WrittenIn() == workspace.Python {
		notes = append(notes, phrase.Say("This ran in the core runtime, as Scala would. PySpark will give the same answers, but in other partitions, and so perhaps in another order."))
	}
	if len(w.Files) > 0 {
		notes = append(notes, phrase.Say("The script writes its data files into the current folder. A file that is there already is used instead, so you can put larger data in its place."))
	}
	if len(w.Faults) > 0 {
		notes = append(notes, phrase.Say("What you broke on purpose is left out: on Spark, the program runs without those faults."))
	}
	return notes
}

func arguments(args []string, places places) string {
	quoted := value.Mapped(args, func(arg string) string { return quote(cmp.Or(places.moved(arg), arg)) })
	return "[" + strings.Join(quoted, ", ") + "]"
}

// quote writes a Python string. Python reads all of Go's escapes alike, except those for broken UTF-8.
func quote(text string) string { return strconv.Quote(strings.ToValidUTF8(text, "\uFFFD")) }
