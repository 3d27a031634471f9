package core

import (
	"fmt"
	"strings"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/rdd"
	"shufflescope/engine/value"
)

var storageLevelClass = scala.NewClass("org.apache.spark.storage.StorageLevel", scala.Serializable)

type storageLevel struct {
	disk, memory, offHeap, deserialized bool
	// copies counts the replicas beyond the first.
	copies int
}

// LevelNamed returns one of StorageLevel's constants.
func LevelNamed(name string) value.Value { return levelNamed(name) }

func levelNamed(name string) storageLevel {
	has := func(part string) bool { return strings.Contains(name, part) }
	level := storageLevel{disk: has("DISK") || has("OFF"), memory: has("MEMORY") || has("OFF"), offHeap: has("OFF"), deserialized: has("MEMORY") && !has("SER")}
	level.copies = strings.Count(name, "2") + 2*strings.Count(name, "3")
	return level
}

// LevelDescription reads a StorageLevel as package rdd takes it.
func LevelDescription(level value.Value) string {
	return scala.Cast[storageLevel](level, "StorageLevel").description()
}

func (storageLevel) Class() *scala.Class { return storageLevelClass }

func (l storageLevel) places() (places []string) {
	for i, used := range []bool{l.disk, l.memory, l.offHeap} {
		if used {
			places = append(places, []string{"Disk", "Memory", "OffHeap"}[i])
		}
	}
	return places
}

func (l storageLevel) description() string {
	form := map[bool]string{false: "Serialized", true: "Deserialized"}[l.deserialized]
	return strings.Join(append(l.places(), form, fmt.Sprintf("%dx Replicated", l.copies+1)), " ")
}

func (l storageLevel) String() string {
	parts := l.places()
	if l.deserialized {
		parts = append(parts, "deserialized")
	}
	return "StorageLevel(" + strings.ToLower(strings.Join(append(parts, fmt.Sprint(l.copies+1, " replicas")), ", ")) + ")"
}

func init() {
	storageLevelClass.Companion().Def("NONE, DISK_ONLY, DISK_ONLY_2, DISK_ONLY_3, MEMORY_ONLY, MEMORY_ONLY_2, MEMORY_ONLY_SER, MEMORY_ONLY_SER_2, "+
		"MEMORY_AND_DISK, MEMORY_AND_DISK_2, MEMORY_AND_DISK_SER, MEMORY_AND_DISK_SER_2, OFF_HEAP: StorageLevel", func(c scala.Call) value.Value { return levelNamed(c.Name()) })
	scala.Def(storageLevelClass, "description: String", func(l storageLevel, _ scala.Call) value.Value { return l.description() })
	scala.Def(storageLevelClass, "replication: Int", func(l storageLevel, _ scala.Call) value.Value { return int64(l.copies + 1) })
	scala.Def(storageLevelClass, "useDisk, useMemory, useOffHeap, deserialized: Boolean", func(l storageLevel, c scala.Call) value.Value {
		return map[string]bool{"useDisk": l.disk, "useMemory": l.memory, "useOffHeap": l.offHeap, "deserialized": l.deserialized}[c.Name()]
	})

	def("cache(): This", persist)
	def("persist(newLevel: StorageLevel = ()): This", persist)
	def("unpersist(blocking: Boolean = false): This", func(r *rdd.RDD, c call) any {
		c.Self.(*Handle).level = storageLevel{}
		r.Unpersist()
		return r
	})
	def("getStorageLevel: StorageLevel", func(_ *rdd.RDD, c call) any { return c.Self.(*Handle).level })
	def("checkpoint(): Unit", func(r *rdd.RDD, c call) any {
		c.NeedCheckpointDir()
		r.Checkpoint()
		return scala.Unit
	})
	def("localCheckpoint(): This", func(r *rdd.RDD, _ call) any {
		r.LocalCheckpoint()
		return r
	})
	def("isCheckpointed: Boolean", func(r *rdd.RDD, _ call) any { return r.Checkpointed() })
}

func persist(r *rdd.RDD, c call) any {
	h, level := c.Self.(*Handle), levelNamed("MEMORY_ONLY")
	if c.Given(0) {
		level = scala.Arg[storageLevel](c.Call, 0, "StorageLevel")
	}
	if h.level != (storageLevel{}) && h.level != level {
		panic(value.Errorf("UnsupportedOperationException", "Cannot change storage level of an RDD after it was already assigned a level.").WithHint("Call unpersist() first."))
	}
	if h.level = level; level != (storageLevel{}) {
		r.Persist(level.description())
	}
	return r
}
