package main

import (
	"encoding/json"
	"fmt"
	"path"
	"strings"

	"shufflescope/static/bundle/notices"
)

// writeNotices covers each source file of which a build has kept a byte.
func writeNotices() error {
	var inApp, inAny []string
	for _, entries := range []string{pageEntries, siteEntries} {
		var made struct {
			Outputs map[string]struct {
				Inputs map[string]struct{ BytesInOutput int }
			}
		}
		if err := json.Unmarshal([]byte(build(entries, "dist").Metafile), &made); err != nil {
			return fmt.Errorf("%s cannot be built: %w", entries, err)
		}
		for name, output := range made.Outputs {
			for file, input := range output.Inputs {
				if input.BytesInOutput == 0 {
					continue
				}
				inAny = append(inAny, file)
				if entries == pageEntries && strings.HasPrefix(path.Base(name), "app.") {
					inApp = append(inApp, file)
				}
			}
		}
	}
	return notices.Write("dist/notices", inApp, inAny)
}
