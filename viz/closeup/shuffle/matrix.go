package shuffle

import (
	"math"
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// Beyond these, neighbouring mappers or reducers share a cell.
const maxRows, maxColumns = 16, 32

// toldColumns is how many reducers get a frame of their own.
const toldColumns = 8

// cell sums the blocks that it stands for, and remembers the largest.
type cell struct {
	records         int
	mapper, reducer int
	largest         int
}

// matrix is a shuffle's blocks, binned to fit.
type matrix struct {
	rows, columns     picture.Bins
	cells             [][]cell
	across, down      []int
	total, peak, full int
	bytes             int64
}

func matrixOf(shuffle *run.Shuffle, mappers int) matrix {
	m := matrix{rows: picture.BinsOf(mappers, maxRows), columns: picture.BinsOf(len(shuffle.Output.Reducers), maxColumns)}
	m.across, m.down = make([]int, m.rows.Count), make([]int, m.columns.Count)
	m.cells = value.Tabulated(m.rows.Count, func(int) []cell { return make([]cell, m.columns.Count) })
	for mapper := range mappers {
		write := shuffle.Writes[mapper]
		if write == nil {
			continue
		}
		for _, block := range write.Blocks {
			row, column := m.rows.Of(mapper), m.columns.Of(block.Reducer)
			c := &m.cells[row][column]
			if c.records += block.Count; block.Count > c.largest {
				c.largest, c.mapper, c.reducer = block.Count, mapper, block.Reducer
			}
			m.across[row] += block.Count
			m.down[column] += block.Count
			m.total, m.bytes, m.full, m.peak = m.total+block.Count, m.bytes+block.Bytes, m.full+1, max(m.peak, c.records)
		}
	}
	return m
}

// Matrix shows a finished map stage's blocks as a heat map. A cell opens its records.
func Matrix(shuffle *run.Shuffle, job int, stage *run.Stage) picture.View {
	mappers, reducers := stage.Tasks, len(shuffle.Output.Reducers)
	m, sheet := matrixOf(shuffle, mappers), picture.NewSheet()
	left := max(max(picture.Measure(m.rows.Name(m.rows.Count-1)), picture.Measure(m.rows.Name(max(m.rows.Count-2, 0))))+32, 44)
	margin := picture.Measure(phrase.Number(m.total), picture.Bold) + 14
	width := min((picture.Right-left-max(margin, 44))/float64(m.columns.Count), 96)
	height := min(max(230/float64(m.rows.Count), 17), 52)
	grid := picture.Area(left, 44, width*float64(m.columns.Count), height*float64(m.rows.Count))
	grid.X += (picture.Right - max(margin, 44) - grid.Right()) / 2
	box := func(row, column int) picture.Rect {
		return picture.Area(grid.X+float64(column)*width, grid.Y+float64(row)*height, width, height)
	}

	sheet.Text(picture.At(grid.Centre().X, 10), wording.ToReducer.With(), picture.Centred, picture.Muted)
	sheet.Upright(picture.At(grid.X-left+10, grid.Centre().Y), wording.FromMapper.With(), picture.Muted)
	sheet.Text(picture.At(grid.Right()+8, 32), "Σ", picture.Muted)
	sheet.Box(grid, picture.Muted, picture.Hollow)
	every := int(math.Ceil((picture.Measure(m.columns.First(m.columns.Count-1)) + 6) / width))
	totalsFit := picture.Measure(phrase.Number(slices.Max(m.down)), picture.Bold) < width
	for column, records := range m.down {
		if column%every == 0 {
			sheet.Text(box(0, column).North().Plus(0, -12), m.columns.First(column), picture.Centred)
		}
		if totalsFit && (records > 0 || width > 24) {
			sheet.Text(picture.At(box(0, column).Centre().X, grid.Bottom()+13), phrase.Number(records), picture.Centred, picture.Bold, "column-total")
		}
	}
	for row, cells := range m.cells {
		sheet.Text(box(row, 0).West().Plus(-8, 0), m.rows.Name(row), picture.Ending)
		sheet.Text(picture.At(grid.Right()+8, box(row, 0).Centre().Y), phrase.Number(m.across[row]), picture.Bold, "row-total")
		for column, c := range cells {
			task := trace.TaskRef{Job: job, LastRDD: stage.LastRDD, Partition: c.mapper}
			m.drawCell(sheet, box(row, column), row, column, address.OfTask(address.Block, task, c.reducer))
		}
	}
	sheet.Text(picture.At(grid.Right()+8, grid.Bottom()+13), phrase.Number(m.total), picture.Bold, picture.Shuffle, "total")

	caption := wording.MatrixWhole.With("m", mappers, "r", reducers, "blocks", mappers*reducers, "n", m.total)
	if empty := mappers*reducers - m.full; empty > 0 {
		caption = phrase.Sentences(caption, wording.MatrixGaps.With("empty", empty))
	}
	sheet.KeyFrame(caption)
	if m.rows.Size == 1 {
		frame := sheet.Frame(wording.MatrixRow.With("n", m.across[0]))
		sheet.Box(picture.Area(grid.X, grid.Y, grid.W, height), picture.Narrow, picture.Hollow, picture.Thick).Only(frame)
	}
	for column, told := 0, 0; column < m.columns.Count && told < toldColumns; column++ {
		if m.down[column] > 0 {
			needs := wording.MatrixColumn
			if m.columns.Name(column) != m.columns.First(column) {
				needs = wording.MatrixColumns
			}
			frame := sheet.Add(picture.Frame{InStory: told == 0, Caption: needs.With("reducer", m.columns.Name(column), "n", m.down[column])})
			sheet.Box(picture.Area(box(0, column).X, grid.Y, width, grid.H), picture.Narrow, picture.Hollow, picture.Thick).Only(frame)
			told++
		}
	}
	return sheet.View(wording.MatrixTitle.With(), sheet.Note(grid.Bottom()+30, m.note(shuffle.Compressed)))
}

func (m matrix) drawCell(sheet *picture.Sheet, box picture.Rect, row, column int, block string) {
	records, fits := m.cells[row][column].records, picture.Measure(phrase.Number(m.peak)) < box.W-2
	if records == 0 {
		if fits && m.columns.Count <= maxRows {
			sheet.Text(box.Centre(), "·", picture.Centred, picture.Muted)
		}
		return
	}
	button := sheet.Group().Opens(block, wording.CellTip.With("mapper", m.rows.Name(row), "reducer", m.columns.Name(column), "n", records))
	button.Heat(box.Inset(1), float64(records)/float64(m.peak), picture.Shuffle)
	if fits {
		button.Text(box.Centre(), phrase.Number(records), picture.Centred, "cell")
	}
}

func (m matrix) note(compressed bool) string {
	note := wording.ChooseCell.With()
	if m.rows.Size > 1 || m.columns.Size > 1 {
		note = wording.CellsBinned.With("m", m.rows.Size, "r", m.columns.Size, "n", m.peak)
	}
	if m.bytes > 0 && compressed {
		return phrase.Sentences(note, wording.MatrixPacked.With("bytes", wording.ByteSize(m.bytes)))
	}
	if m.bytes > 0 {
		return phrase.Sentences(note, wording.MatrixBytes.With("bytes", wording.ByteSize(m.bytes)))
	}
	return note
}

// Block shows the records that one map task wrote for one reducer.
func Block(task *run.Task, block trace.Block) picture.View {
	sheet := picture.NewSheet()
	title := wording.BlockTitle.With("mapper", task.Partition, "reducer", block.Reducer, "n", block.Count)
	sheet.Frame(title)
	return sheet.View(title, sheet.Sample(picture.Across(2, 0), block.Sample, trace.FocusedRecords, picture.Shuffle, "record")+4)
}
