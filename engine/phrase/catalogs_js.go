package phrase

import "embed"

// A browser downloads only the translation that it reads, and gives it to Learn.
//
//go:embed catalog/en.json
var catalogs embed.FS
