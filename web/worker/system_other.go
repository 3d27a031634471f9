//go:build !linux

package worker

import "os"

func ownBinary() (string, error) { return os.Executable() }

// capMemory has no hard cap to set here, which leaves it to limit.Run.Watch.
func capMemory(int) {}
