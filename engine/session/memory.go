package session

import (
	"cmp"

	"shufflescope/engine/conf"
	"shufflescope/engine/memory"
)

// memorySettings divides the heaps of a SparkContext that is about to start.
func (s *Session) memorySettings() *memory.Settings {
	local, settings := s.isLocal(), s.Conf.Clone()
	// Only PySpark starts the JVM after the program's first settings. Any other has it from the command line.
	first, isRunning := s.Workspace.Conf[conf.DriverMemory.Name], s.launched != nil || s.Python == nil
	if s.launched != nil && s.Python != nil {
		first, _ = s.launched.Given(conf.DriverMemory.Name)
	}
	if isRunning {
		_, _ = settings.Set(conf.DriverMemory.Name, cmp.Or(first, conf.DriverMemory.Default)) // It has been accepted before.
	}
	if conf.DriverMemory.In(settings) != conf.DriverMemory.In(s.Conf) {
		s.Warn("The driver's JVM is already running, so {{.key}} has no effect. Set it where that starts: on the command line, or in a PySpark script's first SparkContext.", "key", conf.DriverMemory.Name)
	}
	divided := memory.SettingsOf(settings, memory.Host{Local: local, PySpark: s.isPySpark(), ErrorClass: s.language.ErrorClass})
	if local && conf.ExecutorMemory.IsSet(s.Conf) {
		s.Warn("{{.key}} has no effect under the master {{.master}}: the tasks run in the driver's JVM, whose heap is {{.other}}.", "key", conf.ExecutorMemory.Name, "master", s.Master(), "other", conf.DriverMemory.Name)
	}
	return divided
}
