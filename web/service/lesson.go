package service

import (
	"context"
	"slices"
	"strings"

	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/draw"
	"shufflescope/web/lesson"
)

// Thumbnail names the service that draws a lesson's picture. Its params are the lesson.
const Thumbnail = "thumbnail"

// tellLesson sends the lesson's pages, filled in from the learner's run.
func tellLesson(ctx context.Context, call Call, l lesson.Lesson, ran lesson.Run) error {
	// A run that hit a limit has said so, and has left no time for the text.
	if failure := ran.Model.Failure(); failure != nil && failure.Kind == trace.LimitReached {
		return nil
	}
	telling, err := l.TellOf(ctx, ran, call.Limits)
	if err == nil {
		call.Send(Part{Telling: &telling})
	}
	return err
}

// drawThumbnail sends an SVG of the moment that stands for the lesson: its close-up, or else its diagram.
func drawThumbnail(ctx context.Context, call Call, l lesson.Lesson) error {
	telling, err := l.Tell(ctx, l.Workspace, call.Limits)
	if err != nil {
		return err
	}
	told, index := telling.Picture()
	step := &told.Steps[index]
	view := slices.IndexFunc(told.CloseUps, func(view picture.View) bool { return view.ID == step.CloseUp })
	if view >= 0 && strings.HasPrefix(step.ID, step.CloseUp) {
		call.Send(told.CloseUps[view].Still(len(told.CloseUps[view].Frames) - 1))
		return nil
	}
	scene := told.Scene(step.Scene)
	if scene.Drawing, err = call.Draw(scene.Figure); err == nil {
		step.Caption, step.Subject = "", nil
		call.Send(draw.Still(&told, index))
	}
	return err
}

// Judge names the service that holds a program against a challenge. Its params are the lesson.
const Judge = "judge"

// Judgement has whether each goal is met, and the right option of each question, by their lines in lesson.md.
type Judgement struct {
	Met   map[int]bool
	Right map[int]int
}

// judge sends a Judgement, or fails as the program does.
func judge(ctx context.Context, call Call, l lesson.Lesson) error {
	telling, err := l.Tell(ctx, call.Workspace, call.Limits)
	if err != nil {
		return err
	} else if failure := telling.Failure(); failure != nil {
		return failure
	}
	judged := Judgement{map[int]bool{}, map[int]int{}}
	for _, page := range telling.Pages {
		switch page.Kind {
		case lesson.Goal:
			judged.Met[page.Line] = page.Met
		case lesson.Predict:
			judged.Right[page.Line] = slices.IndexFunc(page.Options, func(o lesson.Option) bool { return o.Correct })
		}
	}
	call.Send(judged)
	return nil
}
