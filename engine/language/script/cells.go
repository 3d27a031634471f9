package script

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"shufflescope/engine/language/notebook"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/language/sql"
	"shufflescope/engine/session"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// asPython returns a program in SQL, or a notebook, as plain Python.
func asPython(program string, language workspace.Language) string {
	cells := notebook.Cells(program, language)
	if cells == nil && language == workspace.SQL {
		return statements(program, trace.Span{To: len(program), Line: 1})
	}
	if cells == nil {
		return program
	}
	var text strings.Builder
	for _, cell := range cells {
		text.WriteString(strings.TrimSpace("# %% "+cell.Title) + "\n")
		switch body := strings.TrimRight(cell.Text(program), " \t\n"); {
		case cell.Runs(workspace.Python):
			text.WriteString(dedented(body) + "\n")
		case cell.Runs(workspace.SQL):
			text.WriteString(statements(program, cell.Body))
		case cell.Kind == notebook.File:
			name, appends := cell.Written()
			fmt.Fprintf(&text, "with open(%s, %q) as _file:\n    _file.write(%s)\n", quote(name), map[bool]string{false: "w", true: "a"}[appends], quote(cell.Contents(program)))
		default:
			text.WriteString(commentedOut(cell, program, language, workspace.Python))
		}
		text.WriteString("\n")
	}
	return text.String()
}

// commentedOut takes a cell of a notebook in one language into a script in another.
func commentedOut(cell notebook.Cell, program string, from, to workspace.Language) string {
	var text strings.Builder
	for line := range strings.Lines(strings.TrimSpace(cell.Command+"\n"+cell.Text(program)) + "\n") {
		text.WriteString(to.Comment() + " " + strings.TrimPrefix(line, from.Comment()+" "))
	}
	return text.String()
}

var firstMargin = regexp.MustCompile(`(?m)^([ \t]*)[^#\s]`)

// dedented moves a cell that is indented as a whole to the margin.
func dedented(code string) string {
	if found := firstMargin.FindStringSubmatch(code); found != nil {
		return strings.ReplaceAll("\n"+code, "\n"+found[1], "\n")[1:]
	}
	return code
}

func statements(program string, part trace.Span) string {
	var text strings.Builder
	for _, at := range sql.Statements(program, part) {
		fmt.Fprintf(&text, "_run_sql(spark, \"\"\"%s\"\"\")\n", strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(program[at.From:at.To]))
	}
	return text.String()
}

// notebookNames are what a notebook has without defining it, each with a definition that prints as Shufflescope does.
var notebookNames = []struct{ name, definition string }{
	{"_run_sql", fmt.Sprintf(`def _run_sql(spark, statement):
    """Computes a statement's whole result, as spark-sql does, and prints its first rows."""
    global _sqldf
    _sqldf = spark.sql(statement)
    words = statement.upper().split()
    if words[0] == "EXPLAIN":
        print(_sqldf.collect()[0][0].rstrip("\n") + "\n")
    elif _sqldf.columns and not (words[0] == "SET" and ("=" in statement or words[1:2] == ["TIME"])):
        rows = spark._jsparkSession.createDataFrame(_sqldf._jdf.collectAsList(), _sqldf._jdf.schema())
        print(rows.showString(%d, 0, False).rstrip("\n") + "\n")
`, session.ResultRows)},
	{"display", "display = _display\n"},
	{"z", "import types\n\nz = types.SimpleNamespace(show=_display)\n"},
	{"displayHTML", "def displayHTML(html):\n    pass\n"},
}

var displayDefinition = fmt.Sprintf(`import pyspark.sql


def _display(*values, **options):
    for value in values:
        if isinstance(value, pyspark.sql.DataFrame):
            value.show(%d, truncate=False)
        else:
            print(repr(value))


pyspark.sql.DataFrame.display = _display
`, session.ResultRows)

// notebookDefinitions returns those that a program needs.
func notebookDefinitions(file *syntax.File) (text string) {
	for _, given := range notebookNames {
		if firstNeed(file, given.name) != nil && !syntax.Defines(file, given.name) {
			text += "\n" + given.definition
		}
	}
	displays := func(a *syntax.Attribute) bool { return a.Name.ID == "display" }
	if strings.Contains(text, "_display") || slices.ContainsFunc(syntax.All[*syntax.Attribute](file), displays) {
		text = "\n" + displayDefinition + text
	}
	return text
}
