package rdds

import (
	"fmt"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/rdd"
	"shufflescope/engine/session"
	"shufflescope/engine/value"
)

var storageLevelClass = python.NewClass("pyspark.storagelevel.StorageLevel")

// storageLevel is pyspark.StorageLevel.
type storageLevel struct {
	disk, memory, offHeap, deserialized bool
	// copies counts the replicas beyond the first.
	copies int64
}

func init() {
	for name, level := range map[string]storageLevel{
		"NONE": {}, "DISK_ONLY": {disk: true}, "DISK_ONLY_2": {disk: true, copies: 1}, "DISK_ONLY_3": {disk: true, copies: 2},
		"MEMORY_ONLY": {memory: true}, "MEMORY_ONLY_2": {memory: true, copies: 1},
		"MEMORY_AND_DISK": {disk: true, memory: true}, "MEMORY_AND_DISK_2": {disk: true, memory: true, copies: 1},
		"MEMORY_AND_DISK_DESER": {disk: true, memory: true, deserialized: true}, "OFF_HEAP": {disk: true, memory: true, offHeap: true},
	} {
		storageLevelClass.Set(name, level)
	}
	storageLevelClass.Constructor("useDisk, useMemory, useOffHeap, deserialized, replication=1", func(c python.Call) value.Value {
		return storageLevel{c.Bool(0), c.Bool(1), c.Bool(2), c.Bool(3), c.Int(4) - 1}
	})
	for index, name := range []string{"useDisk", "useMemory", "useOffHeap", "deserialized", "replication"} {
		storageLevelClass.Property(name, func(c python.Call) value.Value { return c.Self.(storageLevel).fields()[index] })
	}
}

// StorageLevel returns the level with which a DataFrame is cached, or else the level of one that is not.
func StorageLevel(cached bool) value.Value {
	return storageLevel{disk: cached, memory: cached, deserialized: cached}
}

func (l storageLevel) TypeName() string     { return "StorageLevel" }
func (l storageLevel) Class() *python.Class { return storageLevelClass }
func (l storageLevel) Repr() string         { return "StorageLevel" + value.Repr(l.fields()) }

func (l storageLevel) fields() value.Tuple {
	return value.Tuple{l.disk, l.memory, l.offHeap, l.deserialized, l.copies + 1}
}

func (l storageLevel) Str() string {
	var text strings.Builder
	for index, word := range []string{"Disk ", "Memory ", "OffHeap "} {
		if l.fields()[index] == true {
			text.WriteString(word)
		}
	}
	form := "Serialized"
	if l.deserialized {
		form = "Deserialized"
	}
	return fmt.Sprintf("%s%s %dx Replicated", text.String(), form, l.copies+1)
}

// storageMethods are given the level of the runtime's cache(), and the way to its RDD in the JVM.
func storageMethods[R session.Dataset[R]](usual storageLevel, jvm func(R) *rdd.RDD) methods[R] {
	persist := func(r R, a arguments, level storageLevel) any {
		h := a.Self.(*handle)
		if h.level != (storageLevel{}) && h.level != level {
			panic(value.Errorf("Py4JJavaError", "Cannot change storage level of an RDD after it was already assigned a level.").
				WithHint("Call unpersist() first."))
		}
		if h.level = level; level != (storageLevel{}) {
			r.Persist(level.Str())
		}
		return r
	}
	return methods[R]{
		"cache": func(r R, a arguments) any { return persist(r, a, usual) },
		"persist": func(r R, a arguments) any {
			if !a.given("storageLevel") {
				return persist(r, a, usual)
			}
			level, ok := a.Arg("storageLevel").(storageLevel)
			if !ok {
				panic(value.TypeError("storageLevel must be of type pyspark.StorageLevel").
					WithHint("Import StorageLevel from pyspark, and pass one such as StorageLevel.MEMORY_AND_DISK."))
			}
			return persist(r, a, level)
		},
		"unpersist": func(r R, a arguments) any {
			a.Self.(*handle).level = storageLevel{}
			r.Unpersist()
			return r
		},
		"checkpoint": func(r R, a arguments) any {
			a.driver.NeedCheckpointDir()
			r.Checkpoint()
			return nil
		},
		"localCheckpoint": python.Procedure(func(r R, _ arguments) { r.LocalCheckpoint() }),
		"setName":         python.Chaining(func(r R, a arguments) { jvm(r).Name = a.text("name") }),
		"name": func(r R, _ arguments) any {
			if name := jvm(r).Name; name != "" {
				return name
			}
			return nil
		},
		"id":               func(r R, _ arguments) any { return int64(jvm(r).SparkID) },
		"isCheckpointed":   func(r R, _ arguments) any { return r.Checkpointed() },
		"is_cached":        func(r R, _ arguments) any { return r.Cached() },
		"getStorageLevel":  func(_ R, a arguments) any { return a.Self.(*handle).level },
		"toDebugString":    func(r R, _ arguments) any { return value.Bytes(r.DebugString()) },
		"getNumPartitions": func(r R, _ arguments) any { return int64(r.NumPartitions()) },
		"context":          func(_ R, a arguments) any { return Context(a.driver) },
		"toDF": func(_ R, a arguments) any {
			return a.In.CallMethod(a.driver.SparkSession, "createDataFrame", a.Self, a.Arg("schema"), a.Arg("sampleRatio"))
		},
	}
}
