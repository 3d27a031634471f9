package plans

import (
	"path"
	"regexp"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const maxRowGroups = 8

// RowGroups lists a scan's row groups with what their footers tell of the filtered column, and strikes out those that are skipped.
func RowGroups(scan trace.RowGroupsSkipped) picture.View {
	sheet := picture.NewSheet()
	sheet.Frame(wording.RowGroupsStored.With("files", scan.Files, "n", scan.All.Groups))
	last := sheet.KeyFrame(rowGroupsOutcome(scan))
	y := sheet.Heading(2, wording.PushedFilter.With())
	sheet.Chip(picture.Across(y, picture.Row), scan.Filter, picture.Narrow)
	y += picture.Row + 8

	groups := fewer(scan.Groups, maxRowGroups, func(group trace.RowGroup) bool { return group.Fate == trace.RowGroupRead })
	hidden := scan.All.Groups - len(groups)
	for i, group := range groups {
		if i == 0 || group.FileNumber != groups[i-1].FileNumber {
			sheet.Group().Tip(group.File).Fitted(picture.At(picture.Left, y+picture.Line/2), picture.Right-picture.Left, shortFileName(group.File), picture.Code, picture.Muted)
			y += picture.Line + 2
		} else if between := group.Index - groups[i-1].Index - 1; between > 0 {
			y = sheet.Note(y, wording.RowGroupsBetween.With("n", between)) + 2
			hidden -= between
		}
		drawRowGroup(sheet, y, group, last)
		y += picture.Row + 4
	}
	if hidden > 0 {
		y = sheet.Note(y, wording.AndMore.With("n", hidden))
	}
	y = sheet.Group().From(last).Meters(picture.Across(y+6, 0),
		picture.Meter{Label: wording.AllRowGroups.With("n", scan.All.Groups), Value: float64(scan.All.Rows), Amount: wording.RowCount.With("rows", scan.All.Rows), Tone: picture.Muted},
		picture.Meter{Label: wording.ReadOf.With("read", scan.Read.Groups, "n", scan.All.Groups), Value: float64(scan.Read.Rows), Amount: wording.RowCount.With("rows", scan.Read.Rows), Tone: picture.Done})
	return sheet.View(wording.RowGroupsTitle.With("table", scan.Table), y+2)
}

// shortFileName keeps the folder that names a partition, and drops the id of the job that wrote the file.
func shortFileName(name string) string {
	folder, file := path.Split(name)
	if file = jobID.ReplaceAllString(file, "…"); strings.Contains(path.Base(folder), "=") {
		return path.Base(folder) + "/" + file
	}
	return file
}

var jobID = regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`)

func drawRowGroup(sheet *picture.Sheet, y float64, group trace.RowGroup, judged int) {
	const fateWidth, hatched = 128, 24
	box := picture.Area(picture.Left+8, y, picture.Right-picture.Left-8-fateWidth, picture.Row)
	tip := wording.RowGroupTip.With("index", group.Index, "n", group.Rows, "size", wording.ByteSize(group.Bytes))
	draw := func(styles ...picture.Style) *picture.Shape {
		shape := sheet.Group(styles...).Tip(tip)
		shape.Box(box)
		shape.Fitted(box.West().Plus(6, 0), box.W-hatched-8, boundsOf(group.Evidence), picture.Code)
		return shape
	}
	draw(picture.Plain).Until(judged - 1)
	tone := picture.Done
	if group.Fate == trace.RowGroupRead {
		draw(picture.Done, picture.Thick, "read").From(judged)
	} else {
		tone = picture.Muted
		draw(picture.Muted, "skipped").From(judged).Hatch(picture.Area(box.Right()-hatched, y, hatched, box.H))
	}
	sheet.Group().From(judged).Fitted(box.East().Plus(8, 0), fateWidth-8, wording.RowGroupFates[group.Fate].With(), tone)
}

func boundsOf(evidence trace.Evidence) string {
	switch {
	case evidence.AllNull:
		return wording.OnlyNulls.With("column", evidence.Column)
	case evidence.Bounds == nil:
		return wording.NoBounds.With("column", evidence.Column)
	}
	return wording.ColumnBounds.With("column", evidence.Column, "least", evidence.Bounds[0], "greatest", evidence.Bounds[1])
}

func rowGroupsOutcome(scan trace.RowGroupsSkipped) string {
	filter, skipped := picture.Brief(scan.Filter), scan.All.Groups-scan.Read.Groups
	if skipped == 0 {
		return wording.NoRowGroupSkipped.With("filter", filter)
	}
	outcome := wording.RowGroupsSkipped.With("filter", filter, "skipped", skipped, "n", scan.All.Groups)
	if scan.ByDictionary > 0 {
		return phrase.Sentences(outcome, wording.SkippedByDictionary.With("n", scan.ByDictionary))
	}
	return outcome
}
