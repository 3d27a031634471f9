package plans

import (
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const maxFolders, maxKeys = 30, 12

// Pruning shows a table's partitions as folders. The query's own filter strikes some out, and a join's keys others.
func Pruning(scan trace.PartitionsPruned) picture.View {
	sheet, y := picture.NewSheet(), 2.0
	sheet.Frame(wording.TableHas.With("table", scan.Table, "n", scan.Total))
	struck := map[trace.PartitionFate]int{}
	var sources []*picture.Shape
	if scan.StaticFilter != "" {
		frame := sheet.KeyFrame(wording.PrunedStatically.With("filter", picture.Brief(scan.StaticFilter)))
		struck[trace.PrunedStatically], sources = frame, append(sources, sheet.Group().From(frame))
		y = sources[0].Heading(y, wording.OwnFilter.With())
		sources[0].Chip(picture.Across(y, picture.Row), scan.StaticFilter, picture.Narrow)
		y += picture.Row + 8
	}
	for _, keys := range scan.Dynamic {
		origin := wording.KeysFromSubquery
		if keys.FromBroadcast {
			origin = wording.KeysFromBroadcast
		}
		source := sheet.Group().From(sheet.KeyFrame(origin.With("n", keys.Keys.Count, "column", keys.Column)))
		sources, y = append(sources, source), source.Heading(y, wording.KeysHeading.With("column", keys.Column))
		y = source.Sample(picture.Across(y, 0), keys.Keys, maxKeys, picture.Replan, "pruning-key") + 8
	}
	last := sheet.KeyFrame(pruningOutcome(scan))
	struck[trace.PrunedDynamically] = last
	for _, source := range sources {
		source.Arrow(picture.At(picture.Left+14, y-4), picture.At(picture.Left+14, y+24), picture.Replan, picture.Thick)
	}
	if len(sources) > 0 {
		y += 26
	}

	table := sheet.Group()
	sheet.Fitted(picture.At(picture.Left+8, y+15), picture.Right-picture.Left-16, wording.TableHeading.With("table", scan.Table, "n", scan.Total), picture.Bold)
	bottom := drawFolders(sheet, picture.Area(picture.Left+8, y+36, picture.Right-picture.Left-16, 0), scan, struck) + 8
	table.Box(picture.Across(y, bottom-y), picture.Muted)
	y = sheet.Group().From(last).Meters(picture.Across(bottom+8, 0),
		picture.Meter{Label: wording.WholeTable.With(), Value: float64(scan.Bytes), Amount: wording.ByteSize(scan.Bytes), Tone: picture.Muted},
		picture.Meter{Label: wording.ReadOf.With("read", scan.Read, "n", scan.Total), Value: float64(scan.BytesRead), Amount: wording.ByteSize(scan.BytesRead), Tone: picture.Done})
	return sheet.View(wording.PruningTitle.With("table", scan.Table), y+2)
}

func pruningOutcome(scan trace.PartitionsPruned) string {
	switch {
	case scan.Read == scan.Total:
		return wording.NothingPruned.With("n", scan.Total, "table", scan.Table)
	case len(scan.Dynamic) > 0:
		return wording.PrunedDynamically.With("read", scan.Read, "n", scan.Total)
	}
	return wording.ScanReads.With("read", scan.Read, "n", scan.Total)
}

// drawFolders draws the partitions, each struck out from the frame of its fate on. It returns the y under them.
func drawFolders(sheet *picture.Sheet, area picture.Rect, scan trace.PartitionsPruned, struck map[trace.PartitionFate]int) float64 {
	folders := fewer(scan.Partitions, maxFolders, func(folder trace.TablePartition) trace.PartitionFate { return folder.Fate })
	names := value.Mapped(folders, func(folder trace.TablePartition) string { return folder.Name })
	grid := picture.GridFor(area, append(names, "000000000"))
	grid.First.H = picture.Row + 8
	place := func(i int) picture.Rect { return grid.Cell(i).Plus(0, 8*float64(i/grid.Columns)) }
	for i, folder := range folders {
		box, tip := place(i), wording.FolderTip.With("name", folder.Name, "n", folder.Rows, "size", wording.ByteSize(folder.Bytes))
		draw := func(styles ...picture.Style) *picture.Shape {
			shape := sheet.Group(styles...).Tip(tip)
			shape.Folder(box)
			shape.Fitted(box.Centre(), box.W-6, folder.Name, picture.Code, picture.Centred)
			return shape
		}
		frame, pruned := struck[folder.Fate]
		if !pruned {
			frame = struck[trace.PrunedDynamically]
		}
		draw(picture.Plain).Until(frame - 1)
		if pruned {
			draw(picture.Muted, picture.Struck, "pruned").From(frame).Hatch(box)
		} else {
			draw(picture.Done, picture.Thick, "read").From(frame)
		}
	}
	y := place(max(len(folders), 1) - 1).Bottom()
	if hidden := scan.Total - len(folders); hidden > 0 {
		sheet.Text(picture.At(area.X, y+14), wording.AndMore.With("n", hidden), picture.Muted)
		y += picture.Line
	}
	return y
}

// fewer keeps the order, and drops from the end of whichever fate has the most.
func fewer[T any, Fate comparable](all []T, most int, fateOf func(T) Fate) []T {
	kept := slices.Clone(all)
	for len(kept) > most {
		counts, drop := map[Fate]int{}, 0
		for i, item := range kept {
			if counts[fateOf(item)]++; counts[fateOf(item)] >= counts[fateOf(kept[drop])] {
				drop = i
			}
		}
		kept = slices.Delete(kept, drop, drop+1)
	}
	return kept
}
