package notebook

import (
	"cmp"
	"encoding/json"
	"path"
	"regexp"
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/workspace"
)

// Open returns the program in a file, with its language. A file that is no notebook is a program as it is.
func Open(name, text string) (string, workspace.Language, error) {
	text, language := strings.TrimPrefix(text, "\uFEFF"), workspace.LanguageOfFile(name)
	switch extension := strings.ToLower(path.Ext(name)); {
	case extension == ".ipynb":
		return fromJupyter(text)
	case extension == ".zpln" || extension == ".json":
		return fromZeppelin(text)
	case IsExport(text, language):
		return fromDatabricks(text, language), language, nil
	}
	return text, language, nil
}

// longestProse cuts a line of Markdown, which may hold a whole picture.
const longestProse = 400

// cellText writes one cell, with a line for each of its own.
func cellText(language workspace.Language, title string, isProse bool, text string) string {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	for i, line := range lines {
		if letters := []rune(line); isProse && len(letters) > longestProse {
			line = string(letters[:longestProse]) + "…"
		}
		if isProse && line != "" {
			line = language.Comment() + " " + line
		}
		if _, found := cutMarker(line, language); found {
			line = strings.Replace(line, " ", "  ", 1)
		}
		lines[i] = line
	}
	if isProse {
		title += " " + proseTag
	}
	return strings.Join(strings.Fields(Marker(language)+" "+title), " ") + "\n" + strings.Join(lines, "\n") + "\n"
}

// lines is a cell's text, which Jupyter allows as a string or as a list of them.
type lines string

func (l *lines) UnmarshalJSON(data []byte) error {
	var parts []string
	if json.Unmarshal(data, &parts) != nil {
		return json.Unmarshal(data, (*string)(l))
	}
	*l = lines(strings.Join(parts, ""))
	return nil
}

func fromJupyter(text string) (string, workspace.Language, error) {
	var file struct {
		Cells []struct {
			Type   string `json:"cell_type"`
			Source lines
		}
		Metadata struct {
			Kernel     struct{ Language string } `json:"kernelspec"`
			Databricks struct{ Language string } `json:"application/vnd.databricks.v1+notebook"`
		}
	}
	if err := json.Unmarshal([]byte(text), &file); err != nil {
		return "", "", phrase.Error("this is not a notebook, or it is cut short ({{.cause}}): save it again from Jupyter", "cause", err)
	}
	if file.Cells == nil {
		return "", "", phrase.Error("this notebook has no cells, or is older than format 4: save it again from Jupyter")
	}
	named := cmp.Or(file.Metadata.Databricks.Language, file.Metadata.Kernel.Language, string(workspace.Python))
	language := workspace.Language(strings.TrimRight(strings.ToLower(named), "0123456789."))
	if !language.Known() {
		return "", "", phrase.Error("this notebook is in {{.language}}, and Shufflescope runs only Python, Scala and SQL", "language", named)
	}
	var cells []string
	for _, cell := range file.Cells {
		if text := strings.TrimRight(string(cell.Source), " \t\r\n"); text != "" {
			cells = append(cells, cellText(language, "", cell.Type != "code", text))
		}
	}
	return strings.Join(cells, "\n"), language, nil
}

// IsZeppelin tells a Zeppelin note from the other files that end in .json.
func IsZeppelin(text string) bool {
	var file struct{ Paragraphs []json.RawMessage }
	return json.Unmarshal([]byte(strings.TrimPrefix(text, "\uFEFF")), &file) == nil && file.Paragraphs != nil
}

var proseCommand = regexp.MustCompile(`^(\s*)%md(-sandbox)?\b *`)

// commandedText is cellText for a cell that says in its text whether it is Markdown.
func commandedText(language workspace.Language, title, text string) string {
	return cellText(language, title, proseCommand.MatchString(text), proseCommand.ReplaceAllString(text, "$1"))
}

func fromZeppelin(text string) (string, workspace.Language, error) {
	var file struct {
		Paragraphs              []struct{ Title, Text string }
		DefaultInterpreterGroup string
	}
	if err := json.Unmarshal([]byte(text), &file); err != nil || file.Paragraphs == nil {
		return "", "", phrase.Error("this is not a Zeppelin note, or it is cut short: export it again from Zeppelin")
	}
	writtenIn := func(language workspace.Language) string {
		var cells []string
		for _, paragraph := range file.Paragraphs {
			text := strings.TrimSpace(paragraph.Text)
			if text == "" {
				continue
			}
			if text[0] != '%' {
				text = "%" + cmp.Or(file.DefaultInterpreterGroup, "spark") + "\n" + text
			}
			cells = append(cells, commandedText(language, paragraph.Title, text))
		}
		return strings.Join(cells, "\n")
	}
	// A note has no language of its own, so it is Scala's if it has Scala and no Python.
	program, language := writtenIn(workspace.Python), workspace.Python
	has := func(language workspace.Language) bool {
		return slices.ContainsFunc(Cells(program, workspace.Python), func(cell Cell) bool { return cell.Runs(language) })
	}
	if has(workspace.Scala) && !has(workspace.Python) {
		program, language = writtenIn(workspace.Scala), workspace.Scala
	}
	return program, language, nil
}

// IsExport reports whether a text is a notebook as Databricks exports it, whose cells in other languages are comments.
func IsExport(text string, language workspace.Language) bool {
	return strings.HasPrefix(text, language.Comment()+" Databricks notebook source")
}

// fromDatabricks keeps each line at its number, so that a message's line is the file's.
func fromDatabricks(text string, language workspace.Language) string {
	comment := "(?m)^" + regexp.QuoteMeta(language.Comment())
	separator := regexp.MustCompile(comment + ` (?:COMMAND -+|Databricks notebook source) *(?:\n|\z)`)
	titled, magic := regexp.MustCompile(comment+` DBTITLE \d+,(.*)$`), regexp.MustCompile(comment+` MAGIC ?`)
	var program strings.Builder
	for _, cell := range separator.Split(strings.ReplaceAll(text, "\r\n", "\n"), -1) {
		title := ""
		if found := titled.FindStringSubmatch(cell); found != nil {
			title = found[1]
		}
		if cell != "" {
			program.WriteString(commandedText(language, title, strings.TrimSuffix(magic.ReplaceAllString(titled.ReplaceAllString(cell, ""), ""), "\n")))
		}
	}
	return program.String()
}
