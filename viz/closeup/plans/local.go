package plans

import (
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const maxGridRows, maxGridColumns = 8, 12

// LocalRead shows a shuffle's blocks read by column, as planned, and then by row.
func LocalRead(v trace.Verdict) picture.View {
	read, sheet := v.LocalRead, picture.NewSheet()
	rows, columns := min(read.Mappers, maxGridRows), min(read.Reducers, maxGridColumns)
	grid := picture.Area(84, 44, picture.Right-88, 36*float64(rows))
	width := grid.W / float64(max(columns, 1))
	// blocks is the box around two half-open ranges, as far as they are drawn.
	blocks := func(mappers, reducers [2]int) picture.Rect {
		return picture.Area(grid.X+width*float64(reducers[0]), grid.Y+36*float64(mappers[0]),
			width*float64(min(reducers[1], columns)-reducers[0]), 36*float64(min(mappers[1], rows)-mappers[0]))
	}
	planned := sheet.Frame(wording.ReadByColumn.With())
	local := sheet.KeyFrame(wording.Verdict(v))
	sheet.Text(picture.At(grid.Centre().X, 10), wording.ToReducer.With(), picture.Centred, picture.Muted)
	for column := range columns {
		box := blocks([2]int{0, rows}, [2]int{column, column + 1})
		sheet.Text(box.North().Plus(0, -12), picture.Numbered(column), picture.Centred)
		sheet.Box(box.Inset(2), picture.Shuffle, picture.Dashed, picture.Thick).Only(planned)
	}
	for _, task := range read.Reads {
		if task.Mappers != nil && task.Mappers[0] < rows && task.Reducers[0] < columns {
			sheet.Box(blocks(*task.Mappers, task.Reducers).Inset(2), picture.Narrow, picture.Thick, "local-task").From(local)
		}
	}
	for row := range rows {
		sheet.Text(picture.At(picture.Left, grid.Y+36*float64(row)+18), wording.MapperName.With("n", row))
		for column := range columns {
			sheet.Bar(blocks([2]int{row, row + 1}, [2]int{column, column + 1}).Inset(9), picture.Shuffle)
		}
	}
	sheet.Group().Only(planned).Legend(grid.Bottom()+6, picture.Key{Label: wording.RemoteTaskKey.With("n", read.Reducers), Tone: picture.Shuffle})
	y := sheet.Group().From(local).Legend(grid.Bottom()+6, picture.Key{Label: wording.LocalTaskKey.With("n", len(read.Reads)), Tone: picture.Narrow})
	if rows < read.Mappers || columns < read.Reducers {
		y = sheet.Note(y, wording.GridCorner.With("mappers", read.Mappers, "reducers", read.Reducers))
	}
	return sheet.View(wording.LocalReadTitle.With(), y)
}
