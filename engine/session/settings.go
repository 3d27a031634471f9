package session

import (
	"maps"
	"regexp"
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Preconfigure makes the workspace's settings, which the program may then change.
func (s *Session) Preconfigure() {
	for _, key := range slices.Sorted(maps.Keys(s.Workspace.Conf)) {
		s.Configure(key, s.Workspace.Conf[key])
	}
}

// GetOrCreate is the end of a SparkSession's builder. It is too late for some settings if Spark is running.
func (s *Session) GetOrCreate(settings []trace.Setting) {
	for _, setting := range settings {
		key := setting.Key
		fixed := conf.IsCoreKey(key) || conf.IsStaticSQLKey(key) || key == conf.Master.Name || key == conf.AppName.Name
		if current, _ := s.Conf.Get(key); !s.Started() || !fixed {
			s.Configure(key, setting.Value)
		} else if current != setting.Value && key != conf.AppName.Name {
			s.Warn("Spark is already running, so getOrCreate does not apply {{.key}}. Call stop() first, or set it where Spark starts.", "key", key)
		}
	}
	s.Start()
}

// Semantics returns the settings that expressions are analyzed under, as they are now.
func (s *Session) Semantics() *expr.Semantics { return expr.SemanticsOf(s.Conf) }

// Configure stores a setting, and passes on the warning if it will not do what the user expects.
func (s *Session) Configure(key, text string) {
	warning, err := s.Conf.Set(key, text)
	if err != nil {
		panic(err)
	}
	if warning != "" {
		s.Warn(phrase.Worded, "text", warning)
	}
	s.tellSetting(key, text)
}

// Unset brings a key's default back.
func (s *Session) Unset(key string) {
	refuseFixed(key)
	s.Conf.Unset(key)
	text, _ := s.Conf.Get(key)
	s.tellSetting(key, text)
}

func (s *Session) tellSetting(key, text string) {
	s.Emit(trace.Configured{Setting: trace.Setting{Key: key, Value: text}, Span: s.wholeSite(), Late: s.queried})
}

// forgetLaterSettings keeps those of the first start, which PySpark gave to the JVM itself.
func (s *Session) forgetLaterSettings() {
	if s.launched != nil {
		*s.Conf = *s.launched.Clone()
	}
}

// Set is spark.conf.set and SQL's SET, which cannot change what was fixed when Spark started.
func (s *Session) Set(key, text string) {
	// Spark lets this one core key pass, though it is too late for it to count.
	if key == conf.DefaultParallelism.Name {
		s.Start()
		s.Warn("{{.key}} has no effect once Spark has started. Set it with SparkSession.builder.config.", "key", key)
	} else {
		refuseFixed(key)
	}
	s.Configure(key, text)
}

func refuseFixed(key string) {
	condition := "CANNOT_MODIFY_CONFIG"
	if conf.IsStaticSQLKey(key) {
		condition = "CANNOT_MODIFY_STATIC_CONFIG"
	} else if !conf.IsCoreKey(key) {
		return
	}
	panic(ast.Invalid(condition, "%s cannot change once Spark has started.", key).
		WithHint(`Set it with SparkSession.builder.config("{{.key}}", …), before the first use of spark or sc.`, "key", key))
}

// variable is ${key}, which may name its source first, as in ${hivevar:key}.
var variable = regexp.MustCompile(`\$\{(?:(\w+?):)?(\S+?)\}`)

// substituted fills the settings that SQL text names into it. One that is unset leaves nothing.
func (s *Session) substituted(text string) string {
	if !conf.SubstituteVariables.In(s.Conf) {
		return text
	}
	return variable.ReplaceAllStringFunc(text, func(match string) string {
		parts := variable.FindStringSubmatch(match)
		switch parts[1] {
		case "", "spark", "sparkconf", "hivevar", "hiveconf":
			given, _ := s.Conf.Given(parts[2])
			return given
		case "env", "system":
			panic(value.Unsupported("Shufflescope has no {{.part}} variables to put in place of {{.match}}", "part", parts[1], "match", match))
		}
		return match
	})
}
