package notebook

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

var kindNames = map[Kind]string{Prose: "prose", Shell: "shell", Setup: "setup", File: "file", Unknown: "unknown"}

// described opens a file, and gives each cell's kind or language, title and code.
func described(t *testing.T, name, text string) []string {
	t.Helper()
	program, language, err := Open(name, text)
	if err != nil {
		t.Fatal(err)
	}
	return value.Mapped(Cells(program, language), func(cell Cell) string {
		if want := 1 + strings.Count(program[:cell.Body.From], "\n"); cell.Body.Line != want {
			t.Errorf("%+v starts on line %d", cell, want)
		}
		if cell.Kind != Code {
			return kindNames[cell.Kind] + "|" + cell.Title
		}
		return fmt.Sprintf("%s|%s|%s", cell.Language, cell.Title, strings.TrimSpace(cell.Text(program)))
	})
}

func TestEachFormatGivesItsCells(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       []string
	}{
		{"a.ipynb", "\uFEFF" + `{"cells": [
			{"cell_type": "markdown", "source": ["## Title\r\n", "%% import os"]},
			{"cell_type": "code", "source": ["%matplotlib inline\n", "# %%\n", "a"]},
			{"cell_type": "code", "source": []},
			{"cell_type": "code", "source": "%%time\n%%sql -o out\nSELECT 1"},
			{"cell_type": "code", "source": "# a comment\n%%bash\nls"},
			{"cell_type": "code", "source": "pip install pyspark"},
			{"cell_type": "code", "source": "%%configure -f\n{}"},
			{"cell_type": "code", "source": "%%writefile a.txt\nx"},
			{"cell_type": "code", "source": "%%cython\nx"}]}`,
			[]string{"prose|Title", "python||%matplotlib inline\n#  %%\na", "sql||SELECT 1", "shell|", "shell|", "setup|", "file|", "unknown|"}},
		{"a.py", "# Databricks notebook source\r\n# MAGIC %md # Hi\r\n\r\n# COMMAND ----------\r\n\r\n# DBTITLE 1,One\r\n# MAGIC %sql SELECT\r\n# MAGIC   1\r\n\r\n# COMMAND ----------\r\n\r\n# MAGIC %fs ls\r\n",
			[]string{"prose|Hi", "sql|One|SELECT\n  1", "shell|"}},
		{"a.sql", "-- Databricks notebook source\nSELECT 1\n\n-- COMMAND ----------\n\n-- MAGIC %python\n-- MAGIC if 1:\n-- MAGIC   pass\n",
			[]string{"sql||SELECT 1", "python||if 1:\n  pass"}},
		{"note.json", `{"paragraphs": [{"title": "T", "text": "%spark.pyspark\na"}, {"text": "%spark.sql(limit=5) SELECT 1"}, {"text": "val a = 1"},
			{"text": "%md\n### Words"}, {"text": "%spark.conf\na b"}, {}]}`,
			[]string{"python|T|a", "sql||SELECT 1", "scala||val a = 1", "prose|Words", "setup|"}},
		{"note.zpln", `{"paragraphs": [{"text": "%spark\nval a = 1"}, {"text": "%md Words"}]}`, []string{"scala||val a = 1", "prose|Words"}},
		{"a.py", "# A heading\n# %% One\na\n# %%time\n# %%\n\n", []string{"python|One|a\n# %%time"}},
		{"a.py", "a = 1\n", nil},
	} {
		if got := described(t, c.name, c.text); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q\nwant %q", c.name, got, c.want)
		}
	}
}

func TestAnExportKeepsItsLineNumbers(t *testing.T) {
	const export = "# Databricks notebook source\n# MAGIC %md\n# MAGIC a\n\n# COMMAND ----------\n\n# DBTITLE 1,T\nhere\n"
	program, _, _ := Open("a.py", export)
	if lines := strings.Split(program, "\n"); len(lines) != 9 || lines[7] != "here" {
		t.Errorf("got %q", program)
	}
}

func TestOnlyLeavesTheCodeWhereItWas(t *testing.T) {
	const program = "# %%\n%%time\na\n# %%\n%sql\nSELECT 'é'\n"
	if got, want := Only(program, workspace.Python), "    \n      \na\n    \n    \n           \n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhatCannotBeOpenedSaysWhy(t *testing.T) {
	for _, c := range [][3]string{
		{"a.ipynb", `{"cells": [`, "cut short"},
		{"a.ipynb", `{"worksheets": []}`, "older than format 4"},
		{"a.ipynb", `{"cells": [], "metadata": {"kernelspec": {"language": "julia"}}}`, "in julia"},
		{"a.zpln", `{"name": "a"}`, "not a Zeppelin note"},
	} {
		if _, _, err := Open(c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v", c[1], err)
		}
	}
}
