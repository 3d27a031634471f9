package cluster

import (
	"cmp"

	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const (
	maxFolderRows = 10
	folderLabel   = 96.0
)

// Files shows what a write has left: a row for each folder, and in it a file for each task that had rows for it.
func Files(wrote *trace.OutputCommitted) picture.View {
	sheet, y := picture.NewSheet(), 8.0
	caption := wording.FilePerTask
	if len(wrote.PartitionBy) > 0 {
		caption = wording.FilePerTaskAndFolder
	}
	sheet.KeyFrame(caption.With("files", wrote.Files, "folders", wrote.Folders, "size", wording.ByteSize(wrote.Bytes/int64(max(wrote.Files, 1)))))
	folders := wrote.Listed[:min(len(wrote.Listed), maxFolderRows)]
	for _, folder := range folders {
		box := picture.Across(y, tileHeight+10)
		sheet.Folder(box, picture.Muted)
		sheet.Fitted(box.West().Plus(8, 0), folderLabel-10, cmp.Or(folder.Name, wording.OnlyFolder.With()), picture.Code)
		tiles := picture.Area(box.X+folderLabel, y+5, box.W-folderLabel-6, tileHeight)
		drawTiles(sheet.Shape, tiles, folder.Writers, picture.Shuffle, func(int, *picture.Shape, picture.Rect) {})
		y = box.Bottom() + 10
	}
	y = sheet.NoteIfAny(y-4, wording.FoldersHidden, wrote.Folders-len(folders))
	return sheet.View(wording.WrittenTitle.With("files", wrote.Files, "size", wording.ByteSize(wrote.Bytes)), sheet.Note(y, wording.FilesKey.With()))
}
