package eventlog

import (
	"maps"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
	"slices"
	"strconv"
	"strings"
)

// Spark drops events when its listener falls behind, and a rolling log may lack its first files.

const whyMissing phrase.Phrase = "Spark drops events when its queue is full, and a rolling log needs all its files."

// closeGaps mends what the other events imply, and notes what cannot be shown.
func (r *reader) closeGaps() {
	if len(r.jobless) > 0 {
		r.note("Stages that ran are not shown, since the log lacks the start of their job: {{.jobless}}. {{.whyMissing}}", "jobless", someOf(r.jobless), "whyMissing", whyMissing)
	}
	if len(r.unstarted) > 0 {
		r.note("Jobs that ended are not shown, since the log lacks their start: {{.unstarted}}.", "unstarted", someOf(r.unstarted))
	}
	jobs, short := map[int]*Job{}, map[int]bool{}
	for _, job := range r.app.Jobs {
		jobs[job.ID] = job
	}
	for _, stage := range r.app.Stages {
		if len(stage.Attempts) == 0 {
			continue
		}
		last := stage.Attempts[len(stage.Attempts)-1]
		if job := jobs[last.Job]; last.End == 0 && job.End != 0 && job.Failure == "" {
			last.End = job.End // the job could not have succeeded without it
		}
		last.Wanted = max(last.Wanted, partitionsIn(last))
		if len(stage.Attempts) == 1 && last.End != 0 && last.Failure == "" && partitionsIn(last) < last.Wanted {
			short[stage.ID] = true
		}
	}
	if len(short) > 0 {
		r.note("The log lacks some tasks of these stages, so their totals are too low: {{.short}}.", "short", someOf(short))
	}
}

func partitionsIn(attempt *Attempt) int {
	seen := map[int32]bool{}
	for _, task := range attempt.Tasks {
		seen[task.Partition] = true
	}
	return len(seen)
}

// someOf lists the first few ids.
func someOf(ids map[int]bool) string {
	const most = 8
	listed := value.Mapped(slices.Sorted(maps.Keys(ids))[:min(len(ids), most)], strconv.Itoa)
	if len(ids) > most {
		return phrase.Say("{{.listed}} and {{.n}} more", "listed", strings.Join(listed, ", "), "n", len(ids)-most)
	}
	return strings.Join(listed, ", ")
}
