package form

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/phrase"
	"shufflescope/engine/session/operators"
)

type values = map[string]string

// recipe is a source whose form asks for data in plain terms, and writes the Python.
type recipe struct {
	name           string
	title, summary phrase.Phrase
	frame          bool
	asks           []field
	// samples fill the first field, in turn, so that two new sources differ.
	samples []string
	// write makes the call's arguments of the form's values. read does the
	// opposite, and gives nil for arguments that the form cannot show.
	write func(values) (values, error)
	read  func(args values) values
}

var (
	slicesField   = field{Key: "numSlices", Label: "Partitions", Control: number, Value: "3", Placeholder: "one for each core", Suggestions: partitionCounts}
	generatorAsks = []field{
		{Key: "size", Label: "Records", Control: number, Value: "1200", Suggestions: []string{"12", "120", "1200", "12000"}},
		{Key: "keys", Label: "Different keys", Control: number, Value: "20", Suggestions: []string{"3", "20", "100", "1000"}},
		{Key: "skew", Label: "Skew: the % of records sent to key 0", Control: number, Value: "0", Suggestions: []string{"0", "50", "80", "95"}},
	}
)

var recipes = []*recipe{
	{
		name: "records", title: "Typed records", summary: "Type records, one a line, and cut them into partitions.",
		asks:    []field{{Key: "records", Label: "Records: one a line, commas between the parts", Control: lines}, slicesField},
		samples: []string{"a, 1\nb, 2\nc, 3\na, 4\nd, 5\nb, 6", "a, 10\nb, 20\nc, 30\nf, 35", "d, 40\ne, 50\na, 60"},
		write:   func(v values) (values, error) { return withSlices(v, recordList) },
		read: func(args values) values {
			items := listItems(args["c"])
			if items == nil || !slices.ContainsFunc(items, func(item string) bool { _, isText := stringIn(item); return !isText }) {
				return nil
			}
			return values{"records": strings.Join(items, "\n"), "numSlices": args["numSlices"]}
		},
	},
	{
		name: "text", title: "Text", summary: "Type or paste text; each line becomes a record.",
		asks: []field{{Key: "text", Label: "Text", Control: lines, Value: "to be or not to be\nthat is the question\nto see or not to see"}, slicesField},
		write: func(v values) (values, error) {
			return withSlices(v, func(v values) (string, error) { return pythonList(quoted(linesOf(v["text"])...)), nil })
		},
		read: func(args values) values {
			var lines []string
			for _, item := range listItems(args["c"]) {
				line, isText := stringIn(item)
				if !isText || strings.ContainsAny(line, "\r\n") {
					return nil
				}
				lines = append(lines, line)
			}
			if lines == nil {
				return nil
			}
			return values{"text": strings.Join(lines, "\n"), "numSlices": args["numSlices"]}
		},
	},
	{
		name: "generator", title: "Generated pairs", summary: "Choose how many (key, value) pairs, how many keys, and how much skew.",
		asks:  append(slices.Clone(generatorAsks), slicesField),
		write: func(v values) (values, error) { return withSlices(v, generated) },
		read:  func(args values) values { return generatorValues(args["c"], "numSlices", args["numSlices"]) },
	},
	{
		name: "rows", title: "Typed rows", summary: "Type or paste a table, with the column names on its first line.", frame: true,
		asks:    []field{{Key: "rows", Label: "Rows: column names first, commas between the cells", Control: lines}},
		samples: []string{"key, name\n0, Ada\n1, Bo\n2, Cy\n3, Di", "key, amount\n0, 10\n1, 20\n0, 5\n4, 30"},
		write:   func(v values) (values, error) { return table(v["rows"]) },
		read:    tableValues,
	},
	{
		name: "generated-rows", title: "Generated rows", summary: "Choose how many rows, how many keys, and how much skew.", frame: true,
		asks: append(slices.Clone(generatorAsks), field{Key: "schema", Label: "Column names", Control: code, Value: `["key", "value"]`, Suggestions: []string{`["key", "value"]`, `["key", "other"]`}}),
		write: func(v values) (values, error) {
			data, err := generated(v)
			return values{"data": data, "schema": v["schema"]}, err
		},
		read: func(args values) values { return generatorValues(args["data"], "schema", args["schema"]) },
	},
}

func findRecipe(name string) *recipe {
	if i := slices.IndexFunc(recipes, func(r *recipe) bool { return r.name == name }); i >= 0 {
		return recipes[i]
	}
	return nil
}

func (r *recipe) entry() Entry {
	entry := Entry{On: operators.SparkContext, Yields: operators.RDD, Operator: "parallelize", Recipe: r.name, Title: r.title.String(), Summary: r.summary, Kind: operators.Source, Glyph: spreadGlyph}
	if r.frame {
		entry.On, entry.Yields, entry.Operator = operators.SparkSession, operators.DataFrame, "createDataFrame"
	}
	return entry
}

// blank returns the fields for a new source in a program.
func (r *recipe) blank(program *compose.Outline) []field {
	fields := slices.Clone(r.asks)
	if len(r.samples) > 0 {
		earlier := slices.DeleteFunc(slices.Clone(program.Nodes), func(n *compose.Node) bool { return r.recognize(program, n) == nil })
		fields[0].Value = r.samples[len(earlier)%len(r.samples)]
	}
	return fields
}

func (r *recipe) fields(filled values) []field {
	fields := slices.Clone(r.asks)
	for i := range fields {
		fields[i].Value = filled[fields[i].Key]
	}
	return fields
}

// recognize returns the values that would have written a node, or nil.
func (r *recipe) recognize(program *compose.Outline, n *compose.Node) values {
	commented := slices.ContainsFunc(program.File.Comments, func(c syntax.Span) bool { return n.Span().From < c.From && c.From < n.Span().To })
	if n.Operator() != r.entry().Operator || commented {
		return nil
	}
	return r.read(program.Args(n))
}

func withSlices(v values, data func(values) (string, error)) (values, error) {
	list, err := data(v)
	return values{"c": list, "numSlices": v["numSlices"]}, err
}

// generated writes a comprehension. Multiplying by 37 modulo 101 scatters the
// hot key's records evenly, with no need for a random seed.
func generated(v values) (string, error) {
	for _, field := range generatorAsks {
		text := strings.TrimSpace(v[field.Key])
		least, most := 1, 10_000_000
		if field.Key == "skew" {
			least, most, text = 0, 100, strings.TrimSpace(strings.TrimSuffix(text, "%"))
		}
		if n, err := strconv.Atoi(text); err == nil && least <= n && n <= most {
			text = strconv.Itoa(n)
		} else if !syntax.IsIdentifier(text) {
			return "", phrase.Error("{{.field}} must be a whole number from {{.least}} to {{.most}}, or a variable", "field", field.Key, "least", least, "most", most)
		}
		v[field.Key] = text
	}
	key := "i % " + v["keys"]
	if v["skew"] != "0" {
		key = "0 if i * 37 % 101 < " + v["skew"] + " else " + key
	}
	return "[(" + key + ", i) for i in range(" + v["size"] + ")]", nil
}

var generator = regexp.MustCompile(`^\[\((?:0 if i \* 37 % 101 < (\w+) else )?i % (\w+), i\) for i in range\((\w+)\)\]$`)

func generatorValues(python, key, value string) values {
	parts := generator.FindStringSubmatch(python)
	if parts == nil {
		return nil
	}
	return values{"skew": cmp.Or(parts[1], "0"), "keys": parts[2], "size": parts[3], key: value}
}
