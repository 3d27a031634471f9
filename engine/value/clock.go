package value

import (
	"time"

	"shufflescope/engine/phrase"
)

// ClockStart is where every program's virtual clock starts, so that runs repeat.
var ClockStart = time.Date(2026, time.January, 1, 12, 0, 0, 0, time.UTC)

// ClockIsSimulated is the note for a program that reads the clock.
const ClockIsSimulated phrase.Phrase = "The clock is simulated, so that runs repeat. It starts at noon UTC on 1 January 2026, and does not measure how long anything takes."
