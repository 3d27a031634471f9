package task

import (
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// Parcel follows a function's references, one a frame, to the object that kept it from being sent.
func Parcel(way []trace.Dragged) picture.View {
	const height, gap, width = 34.0, 44.0, 330.0
	sheet := picture.NewSheet()
	sheet.KeyFrame(wording.ParcelPacked.With())
	at := picture.Area((picture.Width-width)/2, sheet.Heading(0, wording.ParcelHeading.With())+6, width, height)
	sheet.Chip(at, way[0].Name, picture.Narrow)
	for i, link := range way[1:] {
		caption, tone := wording.ParcelHolds, picture.Plain
		switch {
		case link.Name == "":
			caption = wording.ParcelContains
		case i == 0 && link.Name == "this":
			caption = wording.ParcelTakesThis
		case i == 0:
			caption = wording.ParcelUses
		}
		shown := sheet.Group().From(sheet.KeyFrame(caption.With("name", link.Name, "class", link.Class, "holder", way[i].Class)))
		above := at
		at = at.Below(1, gap)
		shown.Arrow(above.South(), at.North())
		shown.Fitted(above.South().Plus(10, gap/2), width/2, link.Name, picture.Code)
		shown.Chip(at, link.Class, tone)
	}
	last := sheet.Group().From(sheet.KeyFrame(wording.ParcelRefused.With("class", way[len(way)-1].Class)))
	last.Box(at.Inset(-4), picture.Broken, picture.Hollow, picture.Thick)
	last.Text(at.South().Plus(0, 8+picture.Line/2), wording.NotSerializable.With(), picture.Broken, picture.Bold, picture.Centred)
	return sheet.View(wording.ParcelTitle.With(), at.Bottom()+12+picture.Line)
}
