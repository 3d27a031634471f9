// Package knob reads the comments that give a constant a control, in any language.
package knob

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
)

// control is how a knob is shown.
type control string

// The controls.
const (
	slider control = "slider"
	toggle control = "toggle"
	choice control = "choice"
)

// Knob is one control, whose values are constants as the language spells them. It is a comment after one:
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

	literal    trace.Span
	fractional bool
}

const numeral = `(-?\d[\d_]*(?:\.\d+)?)`

var (
	// The options end at the first colon outside quotes.
	comment  = regexp.MustCompile(`(?i)^\s*knob\b((?:"[^"]*"|'[^']*'|[^:])*)(?::(.*))?$`)
	interval = regexp.MustCompile(`(?i)^` + numeral + `\s*(?:\.{2,3}|…)\s*` + numeral + `(?:\s*,?\s*(?:step|by)\s+` + numeral + `)?$`)
	constant = regexp.MustCompile(`^(?:-?\.?\d[\w.]*(?:[eE][+-]\d+)?|"[^"]*"|'[^']*'|None|(?i:true|false))$`)
	option   = regexp.MustCompile(`"[^"]*"|'[^']*'|[^,|\s][^,|]*`)
)

// Spelling is what differs between languages.
type Spelling struct {
	False, True string
	// Misplaced says where a knob belongs.
	Misplaced phrase.Phrase
}

// Read makes a knob of the text of a comment on a line, if that asks for one.
// The literal is the constant that it would turn, or the zero Span if there is none.
func Read(program string, line int, text, name string, literal trace.Span, spelling Spelling) (Knob, bool) {
	parts := comment.FindStringSubmatch(text)
	if parts == nil {
		return Knob{}, false
	}
	k := Knob{Name: name, Label: cmp.Or(strings.TrimSpace(parts[2]), name), Line: line, Value: program[literal.From:literal.To], literal: literal}
	if k.Value == "" {
		k.Problem = spelling.Misplaced.String()
	} else if err := k.read(strings.TrimSpace(parts[1]), spelling); err != nil {
		k.Problem = err.Error()
	}
	return k, true
}

func (k *Knob) read(options string, spelling Spelling) error {
	if bounds := interval.FindStringSubmatch(options); bounds != nil {
		return k.readInterval(bounds)
	}
	if options == "" && (strings.EqualFold(k.Value, spelling.True) || strings.EqualFold(k.Value, spelling.False)) {
		k.Control, k.Choices = toggle, []string{spelling.False, spelling.True}
		k.Value = k.Choices[slices.IndexFunc(k.Choices, func(choice string) bool { return strings.EqualFold(choice, k.Value) })]
		return nil
	}
	return k.readChoices(options)
}

func (k *Knob) readInterval(bounds []string) error {
	if _, err := number(k.Value); err != nil {
		return phrase.Error("a range needs a number to move, but {{.name}} is {{.value}}", "name", k.Name, "value", k.Value)
	}
	k.Min, _ = number(bounds[1])
	k.Max, _ = number(bounds[2])
	k.fractional = strings.Contains(k.Value+bounds[1]+bounds[2]+bounds[3], ".")
	if k.Min >= k.Max {
		return phrase.Error("the range must rise: {{.from}} is not below {{.to}}", "from", bounds[1], "to", bounds[2])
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
		if !constant.MatchString(choice) && constant.MatchString(k.Value) { // what SQL's SET gives needs no quotes
			return phrase.Error("{{.options}} is neither a range, such as 1..12, nor a list of choices, such as 2, 4, 8", "options", options)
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

// Turn returns the program with another value for the knob on a line.
func Turn(program string, knobs []Knob, line int, value string) (string, error) {
	i := slices.IndexFunc(knobs, func(k Knob) bool { return k.Line == line })
	if i < 0 {
		return "", phrase.Error("line {{.line}} has no knob", "line", line)
	}
	k := knobs[i]
	switch n, err := number(value); {
	case k.Control == slider && err == nil && k.Min <= n && n <= k.Max && (k.fractional || n == math.Trunc(n)):
		value = k.spell(n)
	case k.Problem != "" || !slices.Contains(k.Choices, value):
		return "", phrase.Error("the knob on line {{.line}} cannot be {{.value}}", "line", k.Line, "value", value)
	}
	return program[:k.literal.From] + value + program[k.literal.To:], nil
}
