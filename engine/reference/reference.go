// Package reference holds programs with what real Spark did with each, and
// checks that Shufflescope reports the same. README.md has the method.
package reference

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"shufflescope/engine"
	"shufflescope/engine/run"
	"shufflescope/engine/run/report"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// Uncompressed is the setting of every recording that does not say "compressed".
var Uncompressed = map[string]string{"spark.shuffle.compress": "false"}

// Verify runs NAME.py, or else NAME.scala, and returns its first difference from the recording NAME.RUNTIME.json.
func Verify(ctx context.Context, recording string) error {
	folder := filepath.Dir(recording)
	name, runtime, _ := strings.Cut(strings.TrimSuffix(filepath.Base(recording), ".json"), ".")
	language := workspace.Python
	if _, err := os.Stat(filepath.Join(folder, name+language.Extension())); err != nil {
		language = workspace.Scala
	}
	name += language.Extension()
	program, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		return err
	}
	recorded, err := os.ReadFile(recording)
	if err != nil {
		return err
	}

	var want object
	if err := json.Unmarshal(recorded, &want); err != nil {
		return err
	}
	w := workspace.Workspace{Name: name, Program: string(program), Language: language, Runtime: workspace.Runtime(runtime)}
	if want["compressed"] != true {
		w.Conf = Uncompressed
	}
	delete(want, "compressed")

	model := run.New()
	if err := engine.Run(ctx, w, trace.Focus{Evaluate: true}, model.Add, engine.WithFolder(os.DirFS(folder))); err != nil {
		return err
	}
	reported, err := json.Marshal(report.Of(model))
	if err != nil {
		return err
	}
	var got any
	if err := json.Unmarshal(reported, &got); err != nil {
		return err
	}
	return difference(want, got, "report")
}

type object = map[string]any

// difference allows an object more fields than the recording has. All else must be equal.
func difference(want, got any, where string) error {
	switch want := want.(type) {
	case object:
		if got, ok := got.(object); ok {
			for _, name := range slices.Sorted(maps.Keys(want)) {
				wantPart, gotPart := aligned(name, want[name], got[name])
				if err := difference(wantPart, gotPart, where+"."+name); err != nil {
					return err
				}
			}
			return nil
		}
	case []any:
		if got, ok := got.([]any); ok && len(got) == len(want) {
			for i := range want {
				if err := difference(want[i], got[i], fmt.Sprintf("%s[%d]", where, i)); err != nil {
					return err
				}
			}
			return nil
		}
	default:
		if want == got {
			return nil
		}
	}
	wantText, _ := json.Marshal(want)
	gotText, _ := json.Marshal(got)
	return fmt.Errorf("%s:\n       Spark has %.3000s\nthe report has %.3000s", where, wantText, gotText)
}

// aligned brings the lists whose order or extent is free into the same shape.
func aligned(name string, want, got any) (any, any) {
	wantItems, _ := want.([]any)
	gotItems, isList := got.([]any)
	if len(wantItems) == 0 || !isList {
		return want, got
	}
	first, isObject := wantItems[0].(object)
	switch {
	case !isObject:
	case name == "rdds":
		return byID(wantItems), byID(gotItems)
	case name == "queries":
		return want, slices.DeleteFunc(gotItems, func(query any) bool { return query.(object)["action"] != "collect" })
	case name == "stages":
		sortBy(wantItems, first)
		sortBy(gotItems, first)
	}
	return want, got
}

func byID(rdds []any) object {
	found := object{}
	for _, r := range rdds {
		found[fmt.Sprint("id", r.(object)["id"])] = r
	}
	return found
}

// sortBy orders objects by the fields that the model has.
func sortBy(items []any, model object) {
	fields := slices.Sorted(maps.Keys(model))
	key := func(item any) (text string) {
		for _, field := range fields {
			text += fmt.Sprintln(item.(object)[field])
		}
		return text
	}
	slices.SortStableFunc(items, func(a, b any) int { return cmp.Compare(key(a), key(b)) })
}
