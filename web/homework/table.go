package homework

import (
	"cmp"
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
	"shufflescope/web/lesson"
)

// row has one student's marks, by challenge. A file that names no student, or repeats a challenge, has a row of its own.
type row struct {
	name  string
	marks []Mark
}

func rowsOf(marks []Mark) (rows []*row) {
	byName := map[string]*row{}
	for _, mark := range marks {
		key := strings.ToLower(mark.Name)
		r := byName[key]
		if r != nil && key != "" && r.markFor(mark.Lesson) != nil {
			mark.Remark = phrase.Sentences(mark.Remark, phrase.Say("{{.file}} has the same name and challenge", "file", r.markFor(mark.Lesson).File))
			r = nil
		}
		if r == nil || key == "" {
			r = &row{name: mark.Name}
			rows, byName[key] = append(rows, r), cmp.Or(byName[key], r)
		}
		r.marks = append(r.marks, mark)
	}
	slices.SortStableFunc(rows, func(a, b *row) int { return strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) })
	return rows
}

func (r *row) markFor(id string) *Mark {
	if i := slices.IndexFunc(r.marks, func(mark Mark) bool { return mark.Lesson == id }); i >= 0 {
		return &r.marks[i]
	}
	return nil
}

// column is one goal or question of a challenge, by its line in lesson.md.
type column struct {
	lesson, heading string
	line            int
}

// WriteTable writes a row for each student, with 1 or 0 for each goal and question of each challenge that they handed in.
func WriteTable(to io.Writer, course lesson.Course, marks []Mark) error {
	var columns []column
	for _, l := range course {
		if l.Challenge && slices.ContainsFunc(marks, func(mark Mark) bool { return mark.Lesson == l.ID }) {
			for i, line := range l.LinesOf(lesson.Goal) {
				columns = append(columns, column{l.ID, phrase.Say("{{.id}} goal {{.n}}", "id", l.ID, "n", i+1), line})
			}
			for i, line := range l.LinesOf(lesson.Predict) {
				columns = append(columns, column{l.ID, phrase.Say("{{.id}} question {{.n}}", "id", l.ID, "n", i+1), line})
			}
		}
	}
	headings := value.Mapped(columns, func(c column) string { return asText(c.heading) })
	table := [][]string{slices.Concat([]string{phrase.Say("name")}, headings, []string{phrase.Say("total"), phrase.Say("files"), phrase.Say("remarks")})}
	for _, r := range rowsOf(marks) {
		cells := value.Mapped(columns, func(c column) string {
			if mark := r.markFor(c.lesson); mark == nil {
				return ""
			} else if mark.Met[c.line] {
				return "1"
			}
			return "0"
		})
		listed := func(part func(Mark) string) string {
			return asText(strings.Join(value.Kept(value.Mapped(r.marks, part), func(text string) bool { return text != "" }), "; "))
		}
		files, remarks := listed(func(mark Mark) string { return mark.File }), listed(func(mark Mark) string { return mark.Remark })
		table = append(table, slices.Concat([]string{asText(r.name)}, cells, []string{strconv.Itoa(value.CountOf(cells, "1")), files, remarks}))
	}
	// Excel reads UTF-8 only after a byte order mark, which other programs are spared where it is not needed.
	if strings.ContainsFunc(strings.Join(slices.Concat(table...), ""), func(r rune) bool { return r > unicode.MaxASCII }) {
		_, _ = io.WriteString(to, "\ufeff") // the table's own writing will fail too
	}
	return csv.NewWriter(to).WriteAll(table)
}

// asText keeps a spreadsheet from taking a cell for a formula, a number or a date, and a terminal from obeying it.
func asText(text string) string {
	const longest = 500
	text = strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
	if letters := []rune(text); len(letters) > longest {
		text = string(letters[:longest]) + "…"
	}
	if first, _ := utf8.DecodeRuneInString(text); text != "" && !unicode.IsLetter(first) {
		return "'" + text
	}
	return text
}
