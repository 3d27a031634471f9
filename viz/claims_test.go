package viz_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"shufflescope/viz/story"
)

// claim is something that captions say, and how to tell whether it is so.
type claim struct {
	pattern *regexp.Regexp
	holds   func(r *trial, step story.Step, said []string) bool
	// needsJoin is set if only the programs of writeJoin have the evidence.
	needsJoin bool
}

func says(pattern string, holds func(r *trial, step story.Step, said []string) bool) claim {
	return claim{pattern: regexp.MustCompile(pattern), holds: holds}
}

var claims = append([]claim{
	says(`This is the program's lineage.*`, func(r *trial, _ story.Step, said []string) bool {
		return !strings.Contains(said[0], "no shuffle") || !r.shuffles
	}),
	says(`(\w+) = parallelize cuts (\d+) records?`, func(r *trial, _ story.Step, said []string) bool {
		return number(said[2]) == r.sizes[said[1]]
	}),
	says(`^count returns (\d+)`, func(r *trial, step story.Step, said []string) bool {
		return number(said[1]) == r.counts[step.Span.Line]
	}),
	says(`query is done.*?([\d,]+) rows?`, func(r *trial, step story.Step, said []string) bool {
		return number(said[1]) == r.counts[step.Span.Line]
	}),
	says(`Job (\d+) is done: (\d+) stages? ran (\d+) tasks?`, func(r *trial, _ story.Step, said []string) bool {
		stages, tasks := map[int]bool{}, 0
		for _, task := range r.tasks {
			if task.job == number(said[1]) {
				stages[task.stage], tasks = true, tasks+1
			}
		}
		return len(stages) == number(said[2]) && tasks == number(said[3])
	}),
	says(`is done: (\d+) records? waits? in`, func(r *trial, step story.Step, said []string) bool {
		line := r.line(step.Span.Line)
		return !movesAll.MatchString(line) || number(said[1]) == r.inputs[step.Span.Line]
	}),
	says(`→ (t\d) in one pass.*: (\d+) records? comes? out`, func(r *trial, step story.Step, said []string) bool {
		return r.someAttempt(step, func(task witnessed) bool {
			return task.opened[said[1]] == nil || task.passed[said[1]] == number(said[2])
		})
	}),
	says(`through (.*) in one pass, and stores nothing`, func(r *trial, step story.Step, said []string) bool {
		return r.someAttempt(step, func(task witnessed) bool {
			return !slices.ContainsFunc(strings.Split(said[1], " → "), func(name string) bool {
				return task.passed[r.gathering[name]] > 0 || task.opened[name] != nil && slices.Contains(r.cached, name)
			})
		})
	}),
	says(`stops reading`, func(r *trial, step story.Step, _ []string) bool {
		return strings.Contains(r.line(r.step(fmt.Sprint("job/", *step.Job)).Span.Line), ".take(")
	}),
	says(`Partition (\d+) of (t\d) comes from the cache`, func(r *trial, step story.Step, said []string) bool {
		return r.someAttempt(step, func(task witnessed) bool { return !slices.Contains(task.opened[said[2]], number(said[1])) })
	}),
	says(`(?:stores|recomputes the lost) partition (\d+) of (t\d)`, func(r *trial, step story.Step, said []string) bool {
		return r.someAttempt(step, func(task witnessed) bool { return slices.Contains(task.opened[said[2]], number(said[1])) })
	}),
	says(`The other (?:\d+ )?tasks? do(?:es)? the same`, func(r *trial, step story.Step, _ []string) bool {
		// A union's tasks have different parents, and a stage's attempts different work.
		if strings.Contains(r.workspace.Program, ".union(") || strings.Contains(r.workspace.Program, ".join(") || r.resubmits(step) {
			return true
		}
		ways := map[string]bool{}
		for _, task := range r.attempts(step) {
			ways[fmt.Sprint(slices.Sorted(maps.Keys(task.opened)))] = true
		}
		return len(ways) == 1
	}),
	says(`share of the shuffle: \d+ records? in (\d+) blocks?`, func(r *trial, step story.Step, said []string) bool {
		for _, view := range r.told.CloseUps {
			if strings.HasPrefix(view.ID, fmt.Sprintf("fetch/%d/%d/%d/", *step.Job, *step.LastRDD, *step.Partition)) &&
				!strings.Contains(view.Frames[0].Caption, "fetches "+said[1]+" block") {
				return false
			}
		}
		return true
	}),
	says(`keeps \d+ records? out of the shuffle`, func(r *trial, step story.Step, _ []string) bool {
		return strings.Contains(r.line(step.Span.Line), "reduceByKey")
	}),
	says(`it is tried again`, func(r *trial, step story.Step, _ []string) bool {
		at := slices.IndexFunc(r.told.Steps, func(s story.Step) bool { return s.ID == step.ID })
		return !strings.HasSuffix(r.told.Steps[at+1].ID, "/aborted")
	}),
	says(`The driver (sends|sent) out (\d+) tasks?`, func(r *trial, step story.Step, said []string) bool {
		return said[1] == "sent" && number(said[2]) == len(r.attempts(step))
	}),
	says(`The job takes`, func(r *trial, step story.Step, _ []string) bool {
		named, ran := 0, map[int]bool{}
		for _, text := range labels(r.view(step.CloseUp)) {
			if found := stageLabel.FindStringSubmatch(text); found != nil {
				named += max(number(found[1]), 1+strings.Count(text, " and "))
			}
		}
		for _, task := range r.tasks {
			if task.job == *step.Job {
				ran[task.stage] = true
			}
		}
		return named >= len(ran)
	}),
	says(`Recovery computed`, func(r *trial, step story.Step, _ []string) bool {
		return !slices.ContainsFunc(labels(r.view(step.CloseUp)), func(name string) bool {
			var opened []int
			for _, task := range r.tasks {
				opened = append(opened, task.opened[name]...)
			}
			slices.Sort(opened)
			return len(opened) > 0 && len(opened) == len(slices.Compact(opened))
		})
	}),
}, joinClaims...)

var (
	movesAll   = regexp.MustCompile(`partitionBy|repartition\(\d+\)|sortByKey`)
	stageLabel = regexp.MustCompile(`^(?:stages? \d+(?: and \d+)?|(\d+) stages)$`)
)

func (r *trial) step(id string) story.Step {
	return r.told.Steps[slices.IndexFunc(r.told.Steps, func(s story.Step) bool { return s.ID == id })]
}

// attempts are those that succeeded in the step's stage, or at its task if it has one.
func (r *trial) attempts(step story.Step) []witnessed {
	return slices.DeleteFunc(slices.Clone(r.tasks), func(task witnessed) bool {
		return !task.succeeded || task.job != *step.Job || task.stage != *step.Stage || step.Partition != nil && task.partition != *step.Partition
	})
}

func (r *trial) someAttempt(step story.Step, fits func(witnessed) bool) bool {
	return slices.ContainsFunc(r.attempts(step), fits)
}

func (r *trial) resubmits(step story.Step) bool {
	again := fmt.Sprintf("job/%d/stage/%d~2", *step.Job, *step.LastRDD)
	return slices.ContainsFunc(r.told.Steps, func(s story.Step) bool { return s.ID == again })
}
