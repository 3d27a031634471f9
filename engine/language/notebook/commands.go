package notebook

import (
	"slices"
	"strings"

	"shufflescope/engine/workspace"
)

// Jupyter starts a whole cell's command with %%. Databricks and Zeppelin write one %, which in Jupyter is
// for one line. So only the names in these two tables take a whole cell with either.
var (
	languageCommands = map[string]workspace.Language{
		"python": workspace.Python, "py": workspace.Python, "python3": workspace.Python, "pyspark": workspace.Python, "ipyspark": workspace.Python,
		"sql": workspace.SQL, "sparksql": workspace.SQL,
		"scala": workspace.Scala, "spark": workspace.Scala,
		"r": "r", "sparkr": "r",
	}
	otherCommands = map[string]Kind{
		"md": Prose, "md-sandbox": Prose, "markdown": Prose,
		"sh": Shell, "bash": Shell, "fs": Shell,
		"conf": Setup, "dep": Setup, "angular": Setup,
	}
	jupyterCommands = map[string]Kind{
		"time": Code, "timeit": Code, "capture": Code, "local": Code,
		"writefile": File, "file": File,
		"html": Prose, "latex": Prose, "svg": Prose,
		"script": Shell, "shell": Shell, "system": Shell, "sx": Shell, "cmd": Shell,
		"configure": Setup, "info": Setup, "cleanup": Setup, "javascript": Setup, "js": Setup,
	}
)

// firstCode returns the offset of the first thing that is neither space nor a comment.
func firstCode(text string, language workspace.Language) (offset int) {
	for line := range strings.Lines(text) {
		if code := strings.TrimLeft(line, " \t\r\n\uFEFF"); code != "" && !strings.HasPrefix(code, language.Comment()) {
			return offset + len(line) - len(code)
		}
		offset += len(line)
	}
	return offset
}

// obey reads the commands at the top of the cell, and moves its body past them.
func (c *Cell) obey(program string) {
	for again := true; again; {
		text := c.Text(program)
		start := firstCode(text, c.Language)
		line, _, _ := strings.Cut(text[start:], "\n")
		words := strings.Fields(line)
		if len(words) > 1 && words[0] == "pip" && words[1] == "install" { // IPython adds the % itself
			c.Kind, c.Command = Shell, words[0]
		}
		if !strings.HasPrefix(line, "%") {
			return
		}
		// Zeppelin may name an interpreter's group, and its options: %spark.sql(limit=5).
		name, _, _ := strings.Cut(strings.ToLower(strings.TrimLeft(words[0], "%")), "(")
		name = name[strings.LastIndex(name, ".")+1:]
		language, isLanguage := languageCommands[name]
		kind, isOther := otherCommands[name]
		end := start + len(line)
		switch again = false; {
		case isLanguage:
			c.Language = language
		case isOther:
			c.Kind = kind
		case !strings.HasPrefix(line, "%%"):
			return
		default:
			kind, known := jupyterCommands[name]
			if c.Kind, again = kind, known && kind == Code; !known {
				c.Kind = Unknown
			}
		}
		hasOptions := slices.ContainsFunc(words[1:min(2, len(words))], func(word string) bool { return word[0] == '-' })
		if (isLanguage || c.Kind == Prose) && len(words) > 1 && !hasOptions {
			end = start + strings.Index(line[len(words[0]):], words[1]) + len(words[0])
		} else {
			end = min(end+1, len(text))
		}
		c.Command, c.Arguments = words[0], words[1:]
		c.Body.From, c.Body.Line = c.Body.From+end, c.Body.Line+strings.Count(text[:end], "\n")
	}
}

// Written returns the file that a File cell names, or "", and whether the cell adds to its end.
func (c Cell) Written() (name string, appends bool) {
	words := slices.DeleteFunc(slices.Clone(c.Arguments), func(word string) bool { return word == "-a" || word == "--append" })
	return strings.Trim(strings.Join(words, " "), `"'`), len(words) < len(c.Arguments)
}

// Contents returns what a File cell writes. The blank lines before the next marker are not its own.
func (c Cell) Contents(program string) string {
	return strings.TrimRight(c.Text(program), "\r\n") + "\n"
}
