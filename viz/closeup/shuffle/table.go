package shuffle

import (
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// A table shows maxMerges records, or all of them if that takes only a few more.
const maxMerges, fewMore = 12, 4

// Combining shows a map task's table filling, and how much less it then writes.
func Combining(task *run.Task) picture.View {
	write := task.Write
	sheet, y := table(write.Merges, write.RecordsIn)
	title, caption := wording.CombineTitle, wording.Combined.With("in", write.RecordsIn, "out", write.Written, "saved", write.RecordsIn-write.Written)
	switch {
	case write.Grouped:
		title, caption = wording.GroupTitle, wording.OnlyGrouped.With("in", write.RecordsIn, "out", write.Written)
	case write.Written == write.RecordsIn:
		caption = wording.CombinedNothing.With("in", write.RecordsIn, "out", write.Written)
	}
	y = sheet.Group().From(sheet.KeyFrame(caption)).Meters(picture.Across(y, 0),
		picture.Meter{Label: wording.RecordsIn.With(), Value: float64(write.RecordsIn), Amount: phrase.Number(write.RecordsIn), Tone: picture.Narrow},
		picture.Meter{Label: wording.Written.With(), Value: float64(write.Written), Amount: phrase.Number(write.Written), Tone: picture.Shuffle})
	return sheet.View(title.With("partition", task.Partition), y)
}

// Merging shows a reducer's table filling with what it fetched.
func Merging(task *run.Task, read trace.ShuffleRead) picture.View {
	fetched := read.Records()
	sheet, y := table(read.Merges, fetched)
	sheet.KeyFrame(wording.Merged.With("n", fetched))
	return sheet.View(wording.MergeTitle.With("partition", task.Partition), y)
}

// table draws records on the left entering a table on the right, one a frame.
// It returns the y under them.
func table(merges []trace.Merge, total int) (*picture.Sheet, float64) {
	if total > maxMerges+fewMore {
		merges = merges[:min(len(merges), maxMerges)]
	}
	sheet := picture.NewSheet()
	queue, keys, values := picture.Area(picture.Left, picture.Row, 150, picture.Row), picture.Area(200, picture.Row, 96, picture.Row), picture.Area(298, picture.Row, picture.Right-298, picture.Row)
	tray := sheet.Group()
	sheet.Text(picture.At(queue.X, 10), wording.Arriving.With(), picture.Muted)
	sheet.Text(picture.At(keys.Centre().X, 10), wording.KeyLabel.With(), picture.Muted, picture.Centred)
	sheet.Text(picture.At(values.Centre().X, 10), wording.SoFar.With(), picture.Muted, picture.Centred)
	firstRepeat := slices.IndexFunc(merges, func(m trace.Merge) bool { return m.Before != "" })
	rows, cells := map[string]int{}, map[string]*picture.Slot{}
	for i, merge := range merges {
		key := picture.Brief(merge.Key)
		caption := wording.NewKey.With("key", key, "after", picture.Brief(merge.After))
		if merge.Before != "" {
			caption = wording.KnownKey.With("key", key, "before", picture.Brief(merge.Before), "value", picture.Brief(merge.Value), "after", picture.Brief(merge.After))
		}
		frame := sheet.Add(picture.Frame{Caption: caption, InStory: i == 0 || i == firstRepeat})
		if cells[merge.Key] == nil {
			rows[merge.Key], cells[merge.Key] = len(rows), sheet.Slot()
			sheet.Chip(keys.Below(rows[merge.Key], 2), merge.Key, picture.Shuffle).From(frame).Opens(followKey(merge.Key))
		}
		record, from, row := "("+merge.Key+", "+merge.Value+")", queue.Below(i, 2), rows[merge.Key]
		cells[merge.Key].At(frame).Chip(values.Below(row, 2), merge.After, picture.Plain, "combined")
		sheet.Chip(from, record, picture.Narrow).Until(frame - 1)
		sheet.Fitted(from.Centre(), from.W-6, record, picture.Code, picture.Centred, picture.Muted).From(frame + 1)
		now := sheet.Group(picture.Active, picture.Thick).Only(frame)
		now.Chip(from, record, picture.Thick)
		now.Sweep(from.East(), keys.Below(row, 2).West(), picture.Thick)
		now.Box(values.Below(row, 2), picture.Hollow)
	}
	tray.Box(picture.Area(keys.X-5, 0.5, picture.Right-keys.X+8, keys.Below(len(rows), 2).Y+3), picture.Muted)
	y := queue.Below(len(merges), 2).Y + 8
	if total > len(merges) {
		y = sheet.Note(y, wording.MergesShown.With("shown", len(merges), "all", total)) + 4
	}
	return sheet, y
}
