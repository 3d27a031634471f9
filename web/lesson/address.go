package lesson

import "net/url"

// What the web offers of a lesson, under Folder and its id. These are paths and not queries, so that they can be files.
const (
	Folder       = "lesson/"
	PlacedFile   = "lesson.json"
	PictureFile  = "picture.svg"
	ImagesFolder = "images/"
)

// Address is the URL of one of a lesson's files, relative to the app.
func Address(id, file string) string {
	return (&url.URL{Path: Folder + id + "/" + file}).EscapedPath()
}
