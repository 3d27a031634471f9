package memory

import (
	"fmt"
	"strings"
)

// Level is a storage level: where a cached block may be, in what form, and how many times.
type Level struct {
	Memory, Disk, Deserialized bool
	Copies                     int
}

// LevelOf reads Spark's description of a level, such as "Disk Memory Serialized 2x Replicated".
// Executors have no memory off the heap, so a level that asks for that is left with the disk.
func LevelOf(description string) Level {
	has := func(word string) bool { return strings.Contains(description, word) }
	level := Level{Memory: has("Memory") && !has("OffHeap"), Disk: has("Disk"), Deserialized: has("Deserialized"), Copies: 1}
	if _, rest, found := strings.Cut(description, "erialized "); found {
		_, _ = fmt.Sscanf(rest, "%dx", &level.Copies) // Without a number there is one copy.
	}
	return level
}
