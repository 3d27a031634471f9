// Package workspace defines the one document that the composer, the editor, a
// lesson, a link and the command line all hold: a program with everything that
// decides how it runs.
//
// workspace.go has the document, language.go what it is written in, fault.go the things that can be broken during
// a run, and encoding.go the versioned JSON form.
package workspace

import (
	"maps"
	"slices"

	"shufflescope/engine/phrase"
)

// Runtime names which of Spark's two RDD implementations a program behaves as.
type Runtime string

const (
	// Core behaves as the Scala and Java API, which the textbooks draw.
	Core Runtime = "core"
	// PySpark behaves as PySpark with PYTHONHASHSEED=0.
	PySpark Runtime = "pyspark"
)

const (
	// DefaultCores is the N of local[N] when neither the program nor the workspace gives one.
	DefaultCores = 4
	// DefaultExecutors is how many modelled machines share the cores.
	DefaultExecutors = 3
	// MaxCores and MaxExecutors bound the modelled cluster.
	MaxCores     = 1024
	MaxExecutors = 16
)

// Workspace is a program with its data. The same workspace always gives the same trace.
type Workspace struct {
	// Name is the program's file name, as sys.argv[0] and call sites show it.
	Name    string `json:"name,omitempty"`
	Program string `json:"program"`
	// Language, unless empty, replaces Python.
	Language Language `json:"language,omitempty"`
	Files    []File   `json:"files,omitempty"`
	Args     []string `json:"args,omitempty"`
	Runtime  Runtime  `json:"runtime"`
	// Seed feeds all randomness that the program does not seed itself.
	Seed int64 `json:"seed,omitempty"`
	// Cores, unless 0, overrides the program's local[N].
	Cores int `json:"cores,omitempty"`
	// Executors, unless 0, overrides DefaultExecutors.
	Executors int `json:"executors,omitempty"`
	// Conf holds the settings that are made before the program starts, as by spark-submit's --conf.
	Conf   map[string]string `json:"conf,omitempty"`
	Faults []Fault           `json:"faults,omitempty"`
}

// File is a data file that the program can read. Data is base64 in JSON.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// ProgramName is Name, or a plain name for a program that was never a file.
func (w Workspace) ProgramName() string {
	if w.Name == "" {
		return "program" + w.WrittenIn().Extension()
	}
	return w.Name
}

// Configured returns the workspace with more settings, which replace those of the same keys.
func (w Workspace) Configured(settings map[string]string) Workspace {
	all := map[string]string{}
	maps.Copy(all, w.Conf)
	maps.Copy(all, settings)
	w.Conf = all
	return w
}

// Validate reports the first setting that no run could honour.
func (w Workspace) Validate() error {
	switch {
	case !w.WrittenIn().Known():
		return phrase.Error("there is no language {{quote .language}}: choose one of {{quote .known}}", "language", w.Language, "known", slices.Sorted(maps.Keys(spellings)))
	case w.Runtime != Core && w.Runtime != PySpark:
		return phrase.Error("there is no runtime {{quote .runtime}}: choose {{.core}} or {{.pySpark}}", "runtime", w.Runtime, "core", Core, "pySpark", PySpark)
	case w.Cores < 0 || w.Cores > MaxCores:
		return phrase.Error("cores must be from 1 to {{.maxCores}}, not {{.cores}}", "maxCores", MaxCores, "cores", w.Cores)
	case w.Executors < 0 || w.Executors > MaxExecutors:
		return phrase.Error("executors must be from 1 to {{.maxExecutors}}, not {{.executors}}", "maxExecutors", MaxExecutors, "executors", w.Executors)
	}
	for _, fault := range w.Faults {
		if !slices.Contains(faultKinds, fault.Kind) {
			return phrase.Error("there is no fault {{quote .kind}}: choose one of {{quote .kinds}}", "kind", fault.Kind, "kinds", faultKinds)
		}
	}
	return nil
}
