package say

import "shufflescope/viz/wording"

// For closeup/picture/draw.go.
const (
	Empty   wording.Phrase = "empty"
	Records wording.Phrase = "{n:record}"
	AndMore wording.Phrase = "and {n:} more"
)
