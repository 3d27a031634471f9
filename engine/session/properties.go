package session

import (
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// SetProperty sets a local property of the jobs that follow, and for nil clears it.
func (s *Session) SetProperty(key string, v value.Value) {
	if s.Properties[key] = value.Str(v); v == nil {
		delete(s.Properties, key)
	}
}

// Property is nil for one that is not set.
func (s *Session) Property(key string) value.Value {
	if text, isSet := s.Properties[key]; isSet {
		return text
	}
	return nil
}

// SetJobGroup labels the jobs that follow.
func (s *Session) SetJobGroup(group string, description value.Value, interrupts bool) {
	s.SetProperty(JobGroup, group)
	s.SetProperty(JobDescription, description)
	s.SetProperty("spark.job.interruptOnCancel", strconv.FormatBool(interrupts))
}

var logLevels = []string{"ALL", "DEBUG", "ERROR", "FATAL", "INFO", "OFF", "TRACE", "WARN"}

// SetLogLevel only checks the level.
func (s *Session) SetLogLevel(level string) {
	if !slices.Contains(logLevels, strings.ToUpper(level)) {
		panic(value.Errorf("IllegalArgumentException", "Supplied level %s did not match one of: %s", level, strings.Join(logLevels, ",")))
	}
	s.Note("Shufflescope writes no Spark log, so its level changes nothing.")
}

// WebPage is the address of Spark's UI.
func (s *Session) WebPage() string {
	s.Note("This is where Spark's own page would be. None is served here: Shufflescope shows the jobs itself.")
	return "http://localhost:4040"
}

// Settings lists what the program has set, for getConf. A key may come twice, and then its last value holds.
func (s *Session) Settings() []trace.Setting {
	settings := []trace.Setting{{Key: conf.Master.Name, Value: s.Master()}, {Key: conf.AppName.Name, Value: s.AppName()}}
	for _, name := range s.Conf.Names() {
		text, _ := s.Conf.Given(name)
		settings = append(settings, trace.Setting{Key: name, Value: text})
	}
	return settings
}

// GPUsAsked reads a task's request for a resource.
func (s *Session) GPUsAsked(resource string, amount float64) float64 {
	if resource != "gpu" {
		panic(value.Unsupported("Shufflescope does not support the resource {{quote .name}}", "name", resource).WithHint(`It models cpus and "gpu".`))
	}
	return amount
}
