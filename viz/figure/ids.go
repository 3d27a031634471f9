package figure

import "fmt"

// EdgeID names the edge of a link between two cells.
func EdgeID(link string, from, to int) string { return fmt.Sprintf("%s-%d-%d", link, from, to) }

// BundleID names the one edge of a link that is drawn as a bundle.
func BundleID(link string) string { return link + "-all" }

// FileID names the shuffle file that a mapper writes for a link.
func FileID(link string, mapper int) string { return fmt.Sprintf("%s-file%d", link, mapper) }
