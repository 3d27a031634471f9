package lesson

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"shufflescope/engine/phrase"
	"shufflescope/engine/workspace"
)

// Format is the version of lesson.md that this release writes about, and the newest that it reads.
const Format = 1

// Kind is the first word of a section's heading.
type Kind string

// The kinds of section.
const (
	Opening Kind = "opening" // the text before any heading
	At      Kind = "at"
	Predict Kind = "predict"
	Try     Kind = "try"
	Goal    Kind = "goal"
	Hint    Kind = "hint"
)

// header is the YAML at the top of lesson.md.
type header struct {
	Format                int
	Title, Part, Question string
	Order                 float64
	Runtime               string
	Cores, Executors      int
	Args                  []string
	Faults                []fault
	// Picture is the moment that the gallery shows, and Start the one at which the lesson opens.
	Picture, Start string
	// Names is Python that runs before any expression.
	Names yaml.Node
}

// fault is a workspace.Fault, with its moment spelled flat.
type fault struct {
	Kind                              workspace.FaultKind
	Job                               int
	Stage, Task                       *int
	RDD, Shuffle, Partition, Executor int
}

type walkthrough struct {
	header
	sections []section
	// typos are slips that leave the lesson readable, and faultLines the line of each fault.
	typos      []Problem
	faultLines []int
}

// section is a heading and what stands under it.
type section struct {
	kind Kind
	line int
	// subject is the pattern of a step's id, or a goal's expression.
	subject string
	// condition, unless empty, must hold for the section to be shown.
	condition string
	// A prediction's options stand between its text and its explanation.
	text, explanation passage
	options           []option
	claims            []passage
}

// passage is a piece of lesson.md, and the line on which it starts.
type passage struct {
	text string
	line int
}

type option struct {
	passage
	// correct is an expression.
	correct string
}

var (
	frontMatter = regexp.MustCompile(`(?s)\A(\s*---[ \t]*\n.*?\n)---[ \t]*(?:\n|\z)`)
	yamlLine    = regexp.MustCompile(`line (\d+): (.*)`)
	yamlField   = regexp.MustCompile(`field (\S+) not found.*`)
	heading     = regexp.MustCompile(`^##[ \t]+(\S+)[ \t]*(.*?)[ \t]*$`)
	conditional = regexp.MustCompile(`(?i)^((?:\{\{.*?\}\}|\S)*?)(?:^|\s+)if\s+(.*)$`)
	optionLine  = regexp.MustCompile(`^[-*+][ \t]+\[(?:([ xX])|\{\{(.*?)\}\})\][ \t]+(.*)$`)
	claimLine   = regexp.MustCompile(`(?i)^\s*<!--\s*claim:?\s+(.*?)\s*-->\s*$`)
)

func parse(text string) (w walkthrough, problem *Problem) {
	top := frontMatter.FindStringSubmatch(text)
	if top == nil {
		return w, new(inText(1, "the file must begin with its title and question between two lines of ---"))
	}
	if w.header, problem = parseHeader(top[1]); problem != nil {
		return w, problem
	}
	number := strings.Count(top[0], "\n")
	w.typos, w.faultLines = typosIn(text[len(top[0]):], number+1), faultLinesIn(top[1])
	w.sections = []section{{kind: Opening, line: number + 1, subject: cmp.Or(w.Start, "start"), text: passage{line: number + 1}}}
	fenced := false
	for line := range strings.SplitSeq(text[len(top[0]):], "\n") {
		number++
		fenced = fenced != strings.HasPrefix(line, "```")
		if parts := heading.FindStringSubmatch(line); parts != nil && !fenced {
			next, problem := parseHeading(Kind(strings.ToLower(parts[1])), parts[2], number)
			if problem != nil {
				return w, problem
			}
			w.sections = append(w.sections, next)
		} else {
			w.sections[len(w.sections)-1].add(line, number)
		}
	}
	for _, s := range w.sections {
		if s.kind == Predict && len(s.options) < 2 {
			if later := slices.IndexFunc(w.typos, func(typo Problem) bool { return typo.Line > s.line }); later >= 0 {
				return w, &w.typos[later]
			}
			return w, new(inText(s.line, `a prediction needs two or more options, such as "- [x] right" and "- [ ] wrong"`))
		}
	}
	return w, nil
}

func parseHeader(text string) (h header, problem *Problem) {
	decoder := yaml.NewDecoder(strings.NewReader(strings.ReplaceAll(text, "\t", "  ")))
	decoder.KnownFields(true)
	err := decoder.Decode(&h)
	switch {
	case h.Format > Format:
		return h, new(inText(1, "this lesson has format {{.format}}, and this Shufflescope reads up to {{.otherFormat}}: use a newer one", "format", h.Format, "otherFormat", Format))
	case err != nil:
		problem := inText(1, "{{.cause}}", "cause", err)
		if parts := yamlLine.FindStringSubmatch(err.Error()); parts != nil {
			problem.Line, _ = strconv.Atoi(parts[1])
			problem.Message = phrase.Say("{{.part}} (settings are in lower case, and a value with a colon needs quotes)", "part", yamlField.ReplaceAllString(parts[2], phrase.Say("there is no setting {{.name}}", "name", "$1")))
		}
		return h, &problem
	case h.Title == "" || h.Question == "":
		return h, new(inText(1, "a lesson needs a title: and a question:"))
	}
	return h, nil
}

func faultLinesIn(header string) (lines []int) {
	var listed struct{ Faults []yaml.Node }
	_ = yaml.Unmarshal([]byte(strings.ReplaceAll(header, "\t", "  ")), &listed) // parseHeader has read it
	for _, fault := range listed.Faults {
		lines = append(lines, fault.Line)
	}
	return lines
}

func parseHeading(kind Kind, rest string, line int) (section, *Problem) {
	s := section{kind: kind, line: line, subject: rest, text: passage{line: line + 1}}
	if parts := conditional.FindStringSubmatch(rest); parts != nil && kind != Goal {
		s.subject, s.condition = parts[1], parts[2]
	}
	switch needsSubject := kind == At || kind == Predict || kind == Goal; {
	case !needsSubject && kind != Try && kind != Hint:
		return s, new(inText(line, "a heading starts with at, predict, try, goal or hint, not {{quote .kind}}: use ### for a heading of your own", "kind", kind))
	case needsSubject && s.subject == "":
		return s, new(inText(line, `say what this is about, as in "## at job/0/stages" or "## goal stages <= 2"`))
	case !needsSubject && s.subject != "":
		return s, new(inText(line, "nothing but a condition can follow {{quote .kind}}: move {{quote .subject}} to the next line", "kind", kind, "subject", s.subject))
	}
	return s, nil
}

// add takes the section's next line. What it takes out of the text leaves an empty line, so that line numbers hold.
func (s *section) add(line string, number int) {
	if parts := claimLine.FindStringSubmatch(line); parts != nil {
		s.claims, line = append(s.claims, passage{parts[1], number}), ""
	}
	switch parts := optionLine.FindStringSubmatch(line); {
	case parts != nil && s.kind == Predict:
		correct := map[string]string{"": parts[2], " ": "False", "x": "True", "X": "True"}[parts[1]]
		s.options = append(s.options, option{passage{parts[3], number}, correct})
		s.explanation = passage{line: number + 1}
	case len(s.options) > 0:
		s.explanation.text += line + "\n"
	default:
		s.text.text += line + "\n"
	}
}

func (w walkthrough) has(kind Kind) bool {
	return slices.ContainsFunc(w.sections, func(s section) bool { return s.kind == kind })
}

func (h header) workspace(name, program string) workspace.Workspace {
	w := workspace.Workspace{Name: name, Program: program, Runtime: workspace.Core, Cores: h.Cores, Executors: h.Executors, Args: h.Args}
	if h.Runtime != "" {
		w.Runtime = workspace.Runtime(strings.ToLower(h.Runtime))
	}
	for _, f := range h.Faults {
		w.Faults = append(w.Faults, workspace.Fault{
			Kind: f.Kind, At: workspace.Moment{Job: f.Job, LastRDD: f.Stage, Task: f.Task},
			RDD: f.RDD, Shuffle: f.Shuffle, Partition: f.Partition, Executor: f.Executor,
		})
	}
	return w
}
