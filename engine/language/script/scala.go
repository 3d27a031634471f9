package script

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"

	"shufflescope/engine/language/notebook"
	"shufflescope/engine/language/scala/grammar"
	"shufflescope/engine/language/sql"
	"shufflescope/engine/session"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

// CompilerClass is the Scala compiler that comes with Spark, which spark-submit can run as it runs any class.
const CompilerClass = "scala.tools.nsc.Main"

// fromScala makes a script for spark-shell or, of an application, a file to compile and submit.
func fromScala(w workspace.Workspace, name string) Script {
	s, places := Script{Name: name + workspace.Scala.Extension(), Notes: notes(w)}, placeFiles(w.Files)
	program := scalaLiteral.ReplaceAllStringFunc(cellsAsScala(plainText(w.Program)), func(literal string) string {
		return `"` + cmp.Or(places.moved(strings.ReplaceAll(literal[1:len(literal)-1], `\\`, `\`)), literal[1:len(literal)-1]) + `"`
	})
	options := fmt.Sprintf(`--master "local[%d]"`, cmp.Or(w.Cores, workspace.DefaultCores))
	s.Conf = w.Configured(map[string]string{"spark.shuffle.reduceLocality.enabled": "false"}).Conf
	for _, key := range slices.Sorted(maps.Keys(s.Conf)) {
		options += " --conf " + forShell(key+"="+s.Conf[key])
	}

	file, _ := grammar.Parse(program, trace.Span{To: len(program), Line: 1}, grammar.DefaultNesting) // Scala will say what is wrong
	if file == nil || file.Main() == nil {
		s.Command = fmt.Sprintf("spark-shell %s -I %s", options, s.Name)
		s.Text = unpackInScala(w.Files, places) + forTheShell(program)
		return s
	}
	s.Main, s.Text = strings.TrimPrefix(file.Package+"."+file.Main().Name, "."), program
	if len(w.Files) > 0 {
		s.Main = strings.TrimPrefix(file.Package+".WithData", ".")
		s.Text += fmt.Sprintf("\nobject WithData {\n%s\ndef main(args: Array[String]): Unit = %s.main(args)\n}\n", unpackInScala(w.Files, places), file.Main().Name)
	}
	s.Command = fmt.Sprintf("spark-submit --class %s spark-internal -usejavacp -d %s.jar %s && spark-submit %s --class %s %[2]s.jar", CompilerClass, name, s.Name, options, forShell(s.Main))
	for _, arg := range w.Args {
		s.Command += " " + forShell(cmp.Or(places.moved(arg), arg))
	}
	return s
}

var (
	scalaLiteral = regexp.MustCompile(`"(?:\\.|[^"\\\n])*"`)
	plainWord    = regexp.MustCompile(`^[\w./=:-]+$`)
)

func forShell(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// quoteInScala escapes all but plain letters, as Scala and the JVM count them.
func quoteInScala(text string) string {
	var quoted strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		switch {
		case unit == '\n':
			quoted.WriteString(`\n`)
		case unit == '"' || unit == '\\':
			quoted.WriteString(`\` + string(rune(unit)))
		case unit < ' ' || unit > '~':
			fmt.Fprintf(&quoted, `\u%04x`, unit)
		default:
			quoted.WriteRune(rune(unit))
		}
	}
	return `"` + quoted.String() + `"`
}

// cellsAsScala passes each statement of SQL to spark.sql, and makes comments of the cells that are neither.
func cellsAsScala(program string) string {
	cells := notebook.Cells(program, workspace.Scala)
	if cells == nil {
		return program
	}
	var text strings.Builder
	for _, cell := range cells {
		text.WriteString(strings.TrimSpace("// "+cell.Title) + "\n")
		switch {
		case cell.Runs(workspace.Scala):
			text.WriteString(cell.Text(program) + "\n")
		case cell.Runs(workspace.SQL):
			for _, at := range sql.Statements(program, cell.Body) {
				fmt.Fprintf(&text, "spark.sql(%s).show(%d, false)\n", quoteInScala(program[at.From:at.To]), session.ResultRows)
			}
		default:
			text.WriteString(commentedOut(cell, program, workspace.Scala, workspace.Scala))
		}
	}
	if displays.MatchString(text.String()) {
		return fmt.Sprintf("def display(rows: org.apache.spark.sql.Dataset[_]): Unit = rows.show(%d, false)\n", session.ResultRows) + text.String()
	}
	return text.String()
}

var displays = regexp.MustCompile(`\bdisplay\(`)

// forTheShell has each statement of several lines read as one, since the shell runs a line as soon as it is whole.
func forTheShell(program string) string {
	program, _ = grammar.WithoutPrompts(program)
	file, _ := grammar.Parse(program, trace.Span{To: len(program), Line: 1}, grammar.DefaultNesting)
	if file == nil {
		return program
	}
	var text strings.Builder
	for _, statement := range file.Statements {
		at := statement.Extent()
		if code := program[at.From:at.To]; strings.Contains(code, "\n") {
			text.WriteString(":paste <<| END_OF_STATEMENT\n" + code + "\nEND_OF_STATEMENT\n")
		} else {
			text.WriteString(code + "\n")
		}
	}
	return text.String()
}

// longestConstant keeps a string under the 64 KB that a class file allows.
const longestConstant = 60_000

func unpackInScala(files []workspace.File, p places) (text string) {
	for _, file := range files {
		pieces := slices.Collect(slices.Chunk([]byte(base64.StdEncoding.EncodeToString(packed(file.Data))), longestConstant))
		text += fmt.Sprintf(`locally {
  import java.nio.file._
  val path = Paths.get(%s).toAbsolutePath
  val packed = new java.io.ByteArrayInputStream(java.util.Base64.getDecoder.decode(Seq(%s).mkString))
  Files.createDirectories(path.getParent)
  if (!Files.exists(path)) Files.copy(new java.util.zip.InflaterInputStream(packed), path)
}
`, quoteInScala(p.nameOf(file)), strings.Join(value.Mapped(pieces, func(piece []byte) string { return `"` + string(piece) + `"` }), ", "))
	}
	return text
}
