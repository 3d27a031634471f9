package session

import (
	"cmp"

	"shufflescope/engine/conf"
	"shufflescope/engine/memory"
)

// memorySettings divides the heaps of a SparkContext that is about to start.
func (s *Session) memorySettings() *memory.Settings {
	local, settings := s.isLocal(), s.Conf.Clone()
	if s.launched != nil && conf.DriverMemory.In(settings) != conf.DriverMemory.In(s.launched) {
		s.Warn("The driver's JVM is already running, so {{.key}} has no effect. Set it where Spark first starts.", "key", conf.DriverMemory.Name)
		first, _ := s.launched.Given(conf.DriverMemory.Name)
		_, _ = settings.Set(conf.DriverMemory.Name, cmp.Or(first, conf.DriverMemory.Default)) // The first start has accepted it.
	}
	divided := memory.SettingsOf(settings, memory.Host{Local: local, PySpark: s.isPySpark(), ErrorClass: s.language.ErrorClass})
	if local && conf.ExecutorMemory.IsSet(s.Conf) {
		s.Warn("{{.key}} has no effect under the master {{.master}}: the tasks run in the driver's JVM, whose heap is {{.other}}.", "key", conf.ExecutorMemory.Name, "master", s.Master(), "other", conf.DriverMemory.Name)
	}
	return divided
}
