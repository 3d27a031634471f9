package homework

import (
	"context"
	"encoding/json"
	"io/fs"
	"maps"
	"strings"
	"sync"

	"shufflescope/engine/phrase"
	"shufflescope/web/dispatch"
	"shufflescope/web/lesson"
	"shufflescope/web/service"
)

// Mark is the outcome of one file.
type Mark struct {
	File string
	Submission
	// Met has the lines of the goals that are met, and of the questions that are answered rightly. It is nil if the program was not run to its end.
	Met map[int]bool
	// Remark says what went wrong.
	Remark string
}

// Grader runs programs in the workers that a server would use, so an endless one stops only itself.
type Grader struct {
	Course       lesson.Course
	Dispatcher   *dispatch.Dispatcher
	ProgramBytes int
	// AtOnce is how many files are graded at a time, and Progress is told how many are done.
	AtOnce   int
	Progress func(done, all int)
}

// Grade marks the file at a path, or every file under it, in the order of their paths.
func (g Grader) Grade(ctx context.Context, folder fs.FS, path string) []Mark {
	var marks []Mark
	_ = fs.WalkDir(folder, path, func(name string, entry fs.DirEntry, err error) error { // what cannot be read gets its row
		isLitter := name != path && (strings.HasPrefix(entry.Name(), ".") || lesson.IsLitter(entry.Name()))
		if isLitter && entry.IsDir() {
			return fs.SkipDir
		} else if err != nil || !isLitter && (entry.Type().IsRegular() || entry.Type() == fs.ModeSymlink) {
			marks = append(marks, Mark{File: name})
		}
		return nil
	})

	var graders sync.WaitGroup
	var counting sync.Mutex
	waiting, done := make(chan *Mark), 0
	for range g.AtOnce {
		graders.Go(func() {
			for mark := range waiting {
				if err := g.mark(ctx, folder, mark); err != nil {
					mark.Remark = err.Error()
				}
				counting.Lock()
				done++
				g.Progress(done, len(marks))
				counting.Unlock()
			}
		})
	}
	for i := 0; i < len(marks) && ctx.Err() == nil; i++ {
		waiting <- &marks[i]
	}
	close(waiting)
	graders.Wait()
	return marks
}

func (g Grader) mark(ctx context.Context, folder fs.FS, mark *Mark) (err error) {
	if mark.Submission, err = read(folder, mark.File, g.ProgramBytes); err != nil {
		return err
	}
	at := g.Course.Index(mark.Lesson)
	if at >= 0 && !g.Course[at].Challenge {
		return phrase.Error("the lesson {{quote .id}} is not a challenge, so it has no goals to grade", "id", mark.Lesson)
	} else if at < 0 {
		return phrase.Error("there is no challenge {{quote .id}}: name the folder of your own lessons with --lessons", "id", mark.Lesson)
	}
	l := g.Course[at]
	seen, err := g.judge(ctx, l, mark.Program)
	mark.Met = maps.Clone(seen.Met)
	for line, right := range seen.Right {
		choice, answered := mark.Answers[line]
		mark.Met[line] = answered && choice == right
	}
	if err != nil || l.HeldBack == nil {
		return err
	}
	unseen, err := g.judge(ctx, l.OnHeldBackData(), mark.Program)
	for line, met := range seen.Met {
		if met && !unseen.Met[line] {
			mark.Met[line], mark.Remark = false, phrase.Say("a goal is met only on the data that the student saw")
		}
	}
	if err != nil {
		return phrase.Error("on the held-back data: {{.cause}}", "cause", err)
	}
	return nil
}

// judge runs a program on the lesson's own data and settings.
func (g Grader) judge(ctx context.Context, l lesson.Lesson, program string) (judged service.Judgement, err error) {
	w := l.Workspace
	w.Program = program
	params, _ := json.Marshal(l) // it is plain data
	answer, err := g.Dispatcher.Ask(ctx, dispatch.Request{Service: service.Judge, Workspace: w, Params: params})
	for _, message := range answer {
		_ = json.Unmarshal(message, &judged) // our own worker wrote it
	}
	return judged, err
}
