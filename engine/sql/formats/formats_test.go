package formats

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"shufflescope/engine/conf"
	"shufflescope/engine/files"
	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// open reads one file. Its settings are such as "header=true sep=;".
func open(format, data, settings string, schema ...types.Field) (table *logical.Table, warnings []string) {
	options := map[string]string{}
	for setting := range strings.FieldsSeq(settings) {
		name, text, _ := strings.Cut(setting, "=")
		options[name] = text
	}
	table = Open(Source{
		Conf:  &conf.Conf{},
		Files: files.New([]workspace.File{{Name: "data", Data: []byte(data)}}, nil, 1<<30), Format: format, Paths: []string{"data"}, Options: options, Schema: schema,
		Warn: func(text phrase.Phrase, args ...any) { warnings = append(warnings, text.With(args...)) },
	})
	return table, warnings
}

const typed = "header=true inferSchema=true "

func TestALikelyMisreadingIsNamedAndItsOptionMendsIt(t *testing.T) {
	for _, c := range []struct{ format, data, settings, says, mend string }{
		{"csv", "id;name\n1;a\n2;b\n", typed, `semicolons`, "sep=;"},
		{"csv", "name;note\na;x, y\nb;z\nc;w\n", typed, `sep to ";"`, "sep=;"},
		{"csv", "id\tname\n1\ta\n", typed, `tabs`, `sep=\t`},
		{"csv", "id,price\n1,$2.50\n2,$3\n", typed, `no currency or percent sign`, ""},
		{"csv", "id,name\r\n1,a\r\n,\r\n2,b\r\n", typed, `has only separators`, ""},
		{"csv", "id,name\n1,a\n", typed + "sep=;", `commas`, "sep=,"},
		{"csv", "sep=;\nid;name\n1;a\n", typed, `Excel's line`, ""},
		{"csv", "Sales 2024\nid,name\n1,a\n2,b\n", typed, `looks like a title`, ""},
		{"csv", "Sales 2024,,\n,,\nid,name,n\n1,a,2\n2,b,3\n", typed, `looks like a title`, ""},
		{"csv", "# made today\nid,name\n1,a\n", typed, `option comment`, "comment=#"},
		{"csv", "id,name\n1,a\n2,b\n", "inferSchema=true ", `option header`, "header=true"},
		{"csv", "id, n\n1, 2\n", typed, `ignoreLeadingWhiteSpace`, "ignoreLeadingWhiteSpace=true"},
		{"csv", "id,n\n1,2\n\n2,n/a\n3,4\n", typed, `Line 4 of data has "n/a" for ` + "`n`", "nullValue=n/a"},
		{"csv", "id;n\n1;2,5\n2;3\n", typed + "sep=;", `decimal comma`, ""},
		{"csv", "id,n\n1,\"1,200\"\n2,3\n", typed, `commas in numbers`, ""},
		{"csv", "id,day\n1,01/02/2024\n2,29/02/2024\n", typed, `dateFormat, perhaps to "d/M/yyyy"`, "dateFormat=d/M/yyyy"},
		{"csv", "id,name\n1,a\n2,caf\xe9\n", typed, `Line 3 of data has bytes that are not UTF-8`, "encoding=ISO-8859-1"},
		{"csv", "\xff\xfea\x00\n\x001\x00", typed, `"UTF-16"`, "encoding=UTF-16 multiLine=true"},
		{"csv", "PK\x03\x04\xff", "", `spreadsheet`, ""},
		{"csv", "id,name\n1,\"say \"\"hi\"\", then\"\n", typed, `option escape`, `escape="`},
		{"csv", "id,name\n1,\"a\nb\"\n2,c\n", typed, `option multiLine`, "multiLine=true"},
		{"csv", "id,name\n1,a\n2,b,c\n3,d\n", typed, `Line 3 of data has 3 fields, and not 2`, "mode=DROPMALFORMED"},
		{"csv", "a\nb\n", "heder=true", `'header'`, ""},
		{"json", "{\n  \"a\": 1\n}\n", "", `option multiLine`, "multiLine=true"},
		{"json", "{\"a\": 1}\n{\"a\": 2}\n", "multiLine=true", `reads only the first`, "multiLine=false"},
		{"json", "{\"a\": 1}\n{\"a\": \"n/a\"}\n", "", "Line 2 of data has `a` as string", "primitivesAsString=true"},
		{"json", "{\"a\": 1}\n", "header=true", `header has no effect on reading json`, ""},
		{"text", "caf\xe9", "", `not UTF-8`, ""},
		{"csv", "id,name\n1,\xb1\xb1\xbe\xa9\n", typed, `looks like Chinese in GBK`, "encoding=ISO-8859-1"},
		{"text", "\xb1\xb1\xbe\xa9", "", `looks like Chinese in GBK`, ""},
	} {
		if _, warnings := open(c.format, c.data, c.settings); len(warnings) != 1 || !strings.Contains(warnings[0], c.says) {
			t.Errorf("%q: got %q, want one warning with %q", c.data, warnings, c.says)
		}
		if _, warnings := open(c.format, c.data, c.settings+" "+c.mend); c.mend != "" && warnings != nil {
			t.Errorf("%q with %s: still %q", c.data, c.mend, warnings)
		}
	}
}

func TestAGivenSchemaThatDoesNotFitIsNamed(t *testing.T) {
	schema := []types.Field{{Name: "id", Type: types.Integer}, {Name: "day", Type: types.Date}}
	for data, says := range map[string]string{"id,day\n1,29.2.2024\n": `dateFormat, such as "d.M.yyyy"`, "day,id\n2024-02-29,1\n": "goes by position"} {
		if _, warnings := open("csv", data, "header=true", schema...); len(warnings) == 0 || !strings.Contains(warnings[0], says) {
			t.Errorf("%q: got %q, want %q", data, warnings, says)
		}
	}
}

func TestASoundFileGivesNoWarningHoweverItWasSaved(t *testing.T) {
	for _, clean := range []string{
		"id,name,day\n1,\"a, b\",2024-02-29\n2,,2024-03-01\n", "name\nAda\nBo; or not\nCy\n", ",n\n0,1\n1,2\n", "code,tags\n12,a|b\nA7,c|d\nB8,e|f\n",
	} {
		want, _ := open("csv", clean, typed)
		for _, saved := range []string{clean, "\uFEFF" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"), "\n" + clean + "\n \n", strings.TrimSpace(clean)} {
			got, warnings := open("csv", saved, typed)
			if warnings != nil || fmt.Sprint(got.DataColumns, slices.Collect(Rows(got))) != fmt.Sprint(want.DataColumns, slices.Collect(Rows(want))) {
				t.Errorf("%q: %q, %v %v", saved, warnings, got.DataColumns, slices.Collect(Rows(got)))
			}
		}
	}
}

func TestEveryLineBelongsToOneSplit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		data := strings.Join(rapid.SliceOf(rapid.SampledFrom([]string{"a", "é", "\xe9", "\n", "\r", "\r\n", "\uFEFF"})).Draw(t, "data"), "")
		table, _ := open("text", data, "")
		file, step := table.Files[0], rapid.Int64Range(1, 9).Draw(t, "step")
		var bySplits []types.Row
		for from := int64(0); from < file.Size; from += step {
			bySplits = slices.AppendSeq(bySplits, file.Read(nil, from, min(from+step, file.Size)))
		}
		if whole := slices.Collect(Rows(table)); fmt.Sprintf("%q", whole) != fmt.Sprintf("%q", bySplits) {
			t.Fatalf("whole %q, by splits %q", whole, bySplits)
		}
	})
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	columns := []types.Field{{Name: "n", Type: types.Long}, {Name: "s", Type: types.String}, {Name: "key", Type: types.String}}
	rapid.Check(t, func(t *rapid.T) {
		row := types.Row{
			rapid.Int64().Draw(t, "n"), rapid.StringMatching(`a["\\,é\n #]*b`).Draw(t, "s"), rapid.StringMatching(`k[/=%é:]*`).Draw(t, "key"),
		}
		for _, format := range []string{"csv", "json", "parquet"} {
			system, ignore := files.New(nil, nil, 1<<20), func(phrase.Phrase, ...any) {}
			w := NewWriter(Target{Conf: &conf.Conf{}, Files: system, Format: format, Path: "out", Columns: columns, PartitionBy: []string{"key"}})
			w.Task(3, slices.Values([]types.Row{row}))
			w.Commit()
			table := Open(Source{Conf: &conf.Conf{}, Files: system, Format: format, Paths: []string{"out"}, Schema: columns, Options: map[string]string{"multiLine": "true"}, Warn: ignore})
			if got := append(slices.Concat(slices.Collect(Rows(table))...), table.Files[0].Partition...); types.Compare(got, row) != 0 {
				t.Fatalf("%s: got %q, want %q", format, got, row)
			}
		}
	})
}

func FuzzAnyFileIsReadOrRefused(f *testing.F) {
	for _, seed := range []string{"a,b\n\"x\"\"\\\n1", `{"a":[1,{"b":'\u12'}]}`, "\xff\xfe", "PAR1\x00\x01\x00\x00\x00PAR1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data string) {
		for format := range known {
			for _, settings := range []string{typed, "multiLine=true mode=FAILFAST"} {
				func() {
					defer func() {
						if thrown := recover(); thrown != nil {
							if _, readable := thrown.(*value.Exception); !readable {
								t.Errorf("%s with %s: %v", format, settings, thrown)
							}
						}
					}()
					table, _ := open(format, data, settings)
					for row := range Rows(table) {
						if len(row) != len(table.DataColumns) {
							t.Errorf("%s: the row %v under %v", format, row, table.DataColumns)
						}
					}
				}()
			}
		}
	})
}

func BenchmarkInferAndReadCSV(b *testing.B) {
	data := "id,name,price,day\n" + strings.Repeat("12345,\"Lovelace, Ada\",12.5,2024-02-29\n", 50_000)
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		table, _ := open("csv", data, typed)
		for range Rows(table) {
		}
	}
}
