//go:build unix

package worker

import (
	"os/exec"
	"syscall"
	"time"
)

const backgroundNiceness = 5

// detach gives the worker its own process group, so that Ctrl-C reaches the server alone.
func detach(command *exec.Cmd, _ bool) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
}

// lowerPriority goes by the group, since Linux gives each thread its own priority.
func lowerPriority(pid int) {
	_ = syscall.Setpriority(syscall.PRIO_PGRP, pid, backgroundNiceness) // refused only if it is lower already
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only for bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
