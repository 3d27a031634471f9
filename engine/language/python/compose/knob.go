package compose

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/phrase"
)

// control is how a knob is shown.
type control string

// The controls.
const (
	slider control = "slider"
	toggle control = "toggle"
	choice control = "choice"
)

// Knob is one control, whose values are Python literals. It is a comment on the assignment of one:
//
//	partitions = 3     # knob 1..12
//	fraction = 0.5     # knob 0..1 step 0.05
//	cached = True      # knob
//	how = "inner"      # knob "inner", "left", "full"
//	keys = 5           # knob 1..50: different keys
//
// The words after a colon are its label.
type Knob struct {
	Name    string  `json:"name"`
	Label   string  `json:"label"`
	Line    int     `json:"line"`
	Control control `json:"control,omitempty"`
	Value   string  `json:"value"`
	// Min, Max and Step belong to a slider, and Choices to a choice or a toggle.
	Min     float64  `json:"min"`
	Max     float64  `json:"max"`
	Step    float64  `json:"step"`
	Choices []string `json:"choices,omitempty"`
	// Problem says why the comment makes no control.
	Problem string `json:"problem,omitempty"`

	literal    syntax.Span
	fractional bool
}

const numeral = `(-?\d[\d_]*(?:\.\d+)?)`

var (
	// The options end at the first colon outside quotes.
	comment  = regexp.MustCompile(`(?i)^#\s*knob\b((?:"[^"]*"|'[^']*'|[^:])*)(?::(.*))?$`)
	interval = regexp.MustCompile(`(?i)^` + numeral + `\s*(?:\.{2,3}|…)\s*` + numeral + `(?:\s*,?\s*(?:step|by)\s+` + numeral + `)?$`)
	option   = regexp.MustCompile(`"[^"]*"|'[^']*'|[^,|\s][^,|]*`)
)

// Knobs returns a program's knobs, in the order of its lines.
func Knobs(read *Outline) []Knob {
	program, file := read.Source, read.File
	byLine := map[int]*syntax.Assign{}
	for _, assignment := range syntax.All[*syntax.Assign](file) {
		byLine[assignment.Line] = assignment
	}
	var knobs []Knob
	for _, span := range file.Comments {
		parts := comment.FindStringSubmatch(span.Text(program))
		if parts == nil {
			continue
		}
		knob := Knob{Line: span.Line}
		if err := knob.read(program, byLine[span.Line], strings.TrimSpace(parts[1])); err != nil {
			knob.Problem = err.Error()
		}
		knob.Label = cmp.Or(strings.TrimSpace(parts[2]), knob.Name)
		knobs = append(knobs, knob)
	}
	return knobs
}

func (k *Knob) read(program string, assignment *syntax.Assign, options string) error {
	if assignment == nil || !isLiteral(assignment.Value) {
		return phrase.Error("a knob belongs after the assignment of a number, a string, True or False, as in: partitions = 3  # knob 1..12")
	}
	k.Name, k.literal = assignment.Targets[0].Extent().Text(program), assignment.Value.Extent()
	k.Value = k.literal.Text(program)
	if bounds := interval.FindStringSubmatch(options); bounds != nil {
		return k.readInterval(bounds)
	}
	if options == "" && (k.Value == "True" || k.Value == "False") {
		k.Control, k.Choices = toggle, []string{"False", "True"}
		return nil
	}
	return k.readChoices(options)
}

func (k *Knob) readInterval(bounds []string) error {
	if _, err := number(k.Value); err != nil {
		return fmt.Errorf("a range needs a number to move, but %s is %s", k.Name, k.Value)
	}
	k.Min, _ = number(bounds[1])
	k.Max, _ = number(bounds[2])
	k.fractional = strings.Contains(k.Value+bounds[1]+bounds[2]+bounds[3], ".")
	if k.Min >= k.Max {
		return fmt.Errorf("the range must rise: %s is not below %s", bounds[1], bounds[2])
	}
	k.Step = 1
	if bounds[3] != "" {
		k.Step, _ = number(bounds[3])
	} else if k.fractional {
		k.Step = math.Pow10(int(math.Floor(math.Log10(k.Max-k.Min))) - 2)
	}
	if k.Step <= 0 {
		return phrase.Error("the step must be above 0")
	}
	k.Control = slider
	return nil
}

func (k *Knob) readChoices(options string) error {
	quote := k.Value[:1]
	isText := quote == `"` || quote == "'"
	for _, choice := range option.FindAllString(options, -1) {
		choice = strings.TrimSpace(choice)
		if isText && choice != "None" && !strings.ContainsAny(choice, `"'\`) {
			choice = quote + choice + quote
		}
		if parsed, err := syntax.ParseExpr(choice); err != nil || !isLiteral(parsed) {
			return fmt.Errorf("%s is neither a range, such as 1..12, nor a list of choices, such as 2, 4, 8", options)
		}
		if strings.Trim(choice, `"'`) == strings.Trim(k.Value, `"'`) {
			choice = k.Value
		}
		k.Choices = append(k.Choices, choice)
	}
	if len(k.Choices) < 2 {
		return phrase.Error("give the knob a range, such as 1..12, or some choices, such as 2, 4, 8")
	}
	k.Control = choice
	return nil
}

func number(literal string) (float64, error) {
	return strconv.ParseFloat(strings.ReplaceAll(literal, "_", ""), 64)
}

// Extremes returns a slider's two ends, or all of the choices.
func (k Knob) Extremes() []string {
	if k.Control == slider {
		return []string{k.spell(k.Min), k.spell(k.Max)}
	}
	return k.Choices
}

// Settings returns all of the knob's values, or of a slider with more than most, that many from end to end.
func (k Knob) Settings(most int) (settings []string) {
	if k.Control != slider {
		return k.Choices
	}
	steps := math.Floor((k.Max - k.Min) / k.Step)
	strides := min(steps, float64(most-1))
	for stride := range int(strides) {
		settings = append(settings, k.spell(k.Min+k.Step*math.Round(steps*float64(stride)/strides)))
	}
	return append(settings, k.spell(k.Max))
}

func (k Knob) spell(n float64) string {
	text := strconv.FormatFloat(n, 'f', -1, 64)
	if k.fractional && !strings.Contains(text, ".") {
		text += ".0"
	}
	return text
}

// TurnKnob returns the program with another value for the knob on a line.
func TurnKnob(read *Outline, line int, value string) (string, error) {
	knobs := Knobs(read)
	i := slices.IndexFunc(knobs, func(k Knob) bool { return k.Line == line })
	if i < 0 {
		return "", fmt.Errorf("line %d has no knob", line)
	}
	program, k := read.Source, knobs[i]
	switch n, err := number(value); {
	case k.Control == slider && err == nil && k.Min <= n && n <= k.Max && (k.fractional || n == math.Trunc(n)):
		value = k.spell(n)
	case k.Problem != "" || !slices.Contains(k.Choices, value):
		return "", fmt.Errorf("the knob on line %d cannot be %s", k.Line, value)
	}
	return program[:k.literal.From] + value + program[k.literal.To:], nil
}
