package limit

import (
	"shufflescope/engine"
	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

// Admit returns a *trace.Failure for a workspace that no service need see.
func Admit(w workspace.Workspace, limits engine.Limits) error {
	switch {
	case len(w.Program) > limits.ProgramBytes:
		return TooLarge("program", limits.ProgramBytes, "--max-program")
	case SizeOf(w.Files) > limits.FileBytes:
		return TooLarge("set of files", limits.FileBytes, "--max-files")
	}
	if err := w.Validate(); err != nil {
		return trace.Refusal(trace.Unsupported, err, "")
	}
	return nil
}

// TooLarge is the failure of something that is over the size that a flag sets.
func TooLarge(what phrase.Phrase, most int, flag any) *trace.Failure {
	return Reached("Use less, or run it on real Spark.", "the {{.what}} is over the limit of {{.size}} ({{.flag}})", "what", what, "size", Bytes(most), "flag", flag)
}

// SizeOf counts the files' bytes.
func SizeOf(files []workspace.File) int {
	return value.Sum(files, func(file workspace.File) int { return len(file.Data) })
}
