package script

import (
	"slices"
	"strings"

	"shufflescope/engine/language/python/syntax"
)

// shellNames are what the pyspark shell defines, and spark-submit does not.
var shellNames = []struct{ name, definition string }{
	{"spark", "import pyspark.sql\n\nspark = pyspark.sql.SparkSession.builder.getOrCreate()\n"},
	{"sc", "sc = pyspark.SparkContext.getOrCreate()\n"},
}

type edit struct {
	from, to int
	text     string
}

// adapt returns the program's __future__ imports, which must come first, and the rest of it, edited.
func adapt(program string, file *syntax.File, files places) (future, rest string) {
	var edits []edit
	for _, shell := range shellNames {
		if first := firstNeed(file, shell.name); first != nil {
			at := startOfComments(program, first.Extent().From)
			edits = append(edits, edit{at, at, shell.definition})
		}
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		span := node.Extent()
		replace := func(text string) { edits = append(edits, edit{span.From, span.To, text}) }
		switch n := node.(type) {
		case *syntax.Magic:
			edits = append(edits, withoutMagic(program, n))
		case *syntax.FString:
			return false
		case *syntax.Import:
			if n.Module == "__future__" {
				future += span.Text(program) + "\n"
				replace("pass")
			} else if n.Module == "" && len(n.Names) == 1 && n.Names[0].Path == "findspark" {
				replace("pass")
			}
		case *syntax.ExprStmt:
			if strings.HasPrefix(span.Text(program), "findspark.") {
				replace("pass")
				return false
			}
		case *syntax.Constant:
			if name, ok := n.Value.(string); ok && files.moved(name) != "" {
				replace(quote(files.moved(name)))
			}
		}
		return true
	})

	slices.SortStableFunc(edits, func(a, b edit) int { return a.from - b.from })
	var edited strings.Builder
	done := 0
	for _, e := range edits {
		edited.WriteString(program[done:e.from] + e.text)
		done = e.to
	}
	return future, edited.String() + program[done:]
}

// withoutMagic makes a comment of a notebook's line, but keeps the statement that follows %time.
func withoutMagic(program string, magic *syntax.Magic) edit {
	restOfLine, _, _ := strings.Cut(program[magic.To:], "\n")
	if statement := strings.TrimLeft(restOfLine, " \t"); statement != "" {
		return edit{magic.From, magic.To + len(restOfLine) - len(statement), ""}
	}
	return edit{magic.From, magic.To, "pass  # " + strings.ReplaceAll(magic.Text(program), "\n", " ")}
}

// firstNeed returns the top-level statement before which name must be defined, or nil.
// It is the first to mention the name, if the program has not bound the name by then.
func firstNeed(file *syntax.File, name string) syntax.Stmt {
	boundAnywhere := slices.ContainsFunc(file.Body, func(s syntax.Stmt) bool { return binds(s, name) })
	for _, statement := range file.Body {
		if binds(statement, name) {
			return nil
		}
		// A function may run after a later statement has bound the name.
		if mentions(statement, name, !boundAnywhere) {
			return statement
		}
	}
	return nil
}

func mentions(root syntax.Node, name string, inFunctions bool) (found bool) {
	syntax.Walk(root, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Name:
			found = found || n.ID == name
		case *syntax.FunctionDef:
			return inFunctions && !slices.ContainsFunc(syntax.Children(n), func(child syntax.Node) bool { return binds(child, name) })
		}
		return true
	})
	return found
}

// binds tells whether the node gives name a value in the scope around it.
func binds(root syntax.Node, name string) (found bool) {
	isTarget := func(target syntax.Expr) bool {
		switch target.(type) {
		case *syntax.Name, *syntax.Tuple, *syntax.List:
			return mentions(target, name, false)
		}
		return false
	}
	syntax.Walk(root, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Assign:
			// In sc = sc.something, the name is needed before it is bound.
			found = found || slices.ContainsFunc(n.Targets, isTarget) && (n.Value == nil || !mentions(n.Value, name, false))
		case *syntax.WithItem:
			found = found || isTarget(n.Target)
		case *syntax.Parameter:
			found = found || n.Name.ID == name
		case *syntax.FunctionDef, *syntax.Lambda:
			found = found || declaresGlobal(n, name)
			return false
		}
		return true
	})
	return found
}

func declaresGlobal(function syntax.Node, name string) bool {
	return slices.ContainsFunc(syntax.All[*syntax.Declare](function), func(declare *syntax.Declare) bool {
		return slices.ContainsFunc(declare.Names, func(n *syntax.Name) bool { return n.ID == name })
	})
}

// startOfComments goes back to the start of the line, and over the comment lines just above it.
func startOfComments(program string, at int) int {
	at = strings.LastIndexByte(program[:at], '\n') + 1
	for at > 0 {
		above := strings.LastIndexByte(program[:at-1], '\n') + 1
		if line := program[above:at]; line[0] != '#' || strings.Contains(line, `"""`) || strings.Contains(line, "'''") {
			break
		}
		at = above
	}
	return at
}
