//go:build !js

package phrase

import "embed"

//go:embed catalog/*.json
var catalogs embed.FS
