package adaptive

import (
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/value"
)

// byMapper shares a shuffle among about so many tasks, each of which reads
// whole or partial map outputs where they were written.
func byMapper(mappers, reducers, tasks int) (reads []physical.Read) {
	if mappers == 0 {
		return nil
	}
	if tasks < mappers {
		for _, share := range divide(mappers, tasks) {
			reads = append(reads, physical.Read{Reducers: [2]int{0, reducers}, Mappers: &share})
		}
		return reads
	}
	for mapper := range mappers {
		for _, share := range divide(reducers, tasks/mappers) {
			reads = append(reads, physical.Read{Reducers: share, Mappers: &[2]int{mapper, mapper + 1}})
		}
	}
	return reads
}

// divide cuts [0, n) into even ranges. The earlier ones take the remainder.
func divide(n, parts int) [][2]int {
	start := func(part int) int { return part*(n/parts) + min(part, n%parts) }
	return value.Tabulated(parts, func(part int) [2]int { return [2]int{start(part), start(part + 1)} })
}
