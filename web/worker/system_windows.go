package worker

import (
	"os/exec"
	"syscall"
	"time"
)

const belowNormalPriorityClass = 0x4000

// detach gives the worker its own process group, so that Ctrl-C reaches the server alone.
func detach(command *exec.Cmd, background bool) {
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
	if background {
		command.SysProcAttr.CreationFlags |= belowNormalPriorityClass
	}
}

// lowerPriority has nothing to do: detach has chosen the priority.
func lowerPriority(int) {}

func cpuTime() time.Duration {
	var created, exited, kernel, user syscall.Filetime
	self, _ := syscall.GetCurrentProcess()
	_ = syscall.GetProcessTimes(self, &created, &exited, &kernel, &user) // fails only for a bad handle
	ticks := func(t syscall.Filetime) time.Duration {
		return time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime)
	}
	return (ticks(kernel) + ticks(user)) * 100 * time.Nanosecond
}
