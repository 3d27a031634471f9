package plans

import (
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// LoggedScan shows what an event log tells of the pruning of a partitioned table.
func LoggedScan(scan *trace.PlanScan) picture.View {
	sheet, log, y := picture.NewSheet(), scan.Log, 2.0
	args := []any{"table", log.Table, "partitions", scan.PartitionsRead, "files", log.Files, "size", wording.ByteSize(log.Bytes)}
	switch {
	case log.Files < log.FilesBeforeKeys:
		sheet.Frame(wording.LoggedScanDynamic.With("table", log.Table, "partitions", scan.PartitionsRead, "files", log.Files, "all", log.FilesBeforeKeys, "size", wording.ByteSize(log.Bytes)))
	case log.Filter != "":
		sheet.Frame(wording.LoggedScanStatic.With(args...))
	case scan.DynamicPruning:
		sheet.Frame(wording.LoggedScanNoGain.With(args...))
	default:
		sheet.Frame(wording.LoggedScanAll.With(args...))
	}
	if log.Filter != "" {
		y = sheet.Heading(y, wording.LoggedScanFilter.With())
		sheet.Chip(picture.Across(y, picture.Row), log.Filter, picture.Narrow)
		y += picture.Row + 10
	}
	meter := func(label wording.Phrase, files, bytes int64, tone picture.Style) picture.Meter {
		return picture.Meter{Label: label.With(), Value: float64(bytes), Amount: wording.LoggedScanAmount.With("files", files, "size", wording.ByteSize(bytes)), Tone: tone}
	}
	meters := []picture.Meter{meter(wording.LoggedScanRead, log.Files, log.Bytes, picture.Done)}
	if log.FilesBeforeKeys > 0 {
		meters = append([]picture.Meter{meter(wording.LoggedBeforeKeys, log.FilesBeforeKeys, log.BytesBeforeKeys, picture.Muted)}, meters...)
	}
	if y = sheet.Meters(picture.Across(y, 0), meters...) + 6; log.Filter != "" {
		y = sheet.Note(y, wording.LoggedScanLacks.With())
	}
	return sheet.View(wording.LoggedScanTitle.With("table", log.Table), y)
}
