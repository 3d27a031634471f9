// Package memory is Spark's unified memory manager. It only keeps accounts: operators
// tell it what they would hold, and it says what spills, is evicted or fails.
//
//	settings.go    how a heap is divided, and the setting that would make more room
//	pool.go        one JVM's memory, and the cached blocks in it
//	level.go       storage levels
//	task.go        a task's share of execution memory
//	holder.go      what the structures that take it have in common
//	pages.go       those that hold a DataFrame's rows
//	collection.go  those that hold objects
//	size.go        what records take as objects, or as bytes
//	driver.go      what the driver refuses
package memory

import (
	"cmp"
	"fmt"
	"math/bits"

	"shufflescope/engine/conf"
	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

const (
	kib = 1 << 10
	mib = 1 << 20
	gib = 1 << 30

	usualReserve  = 300 * mib
	usualFraction = 0.6
)

// Settings are fixed when Spark starts.
type Settings struct {
	trace.MemoryLayout
	// Serializer is the form of an RDD's records as bytes.
	Serializer *Form

	// realHeap is Heap, unless spark.testing.memory only pretends another.
	realHeap                        int64
	realHeapKey                     string
	driverHeap, maxResult, worker   int64
	pageSize                        int64
	spillThreshold, unrollThreshold int64
	forceSpillRecords               int
	// Compresses is whether serialized blocks are compressed.
	Compresses bool
	errorClass func(jvmClass string) string
}

// Host is what the settings do not say about the program's Spark.
type Host struct {
	Local, PySpark bool
	// ErrorClass is the class by which the program knows an exception of the JVM's.
	ErrorClass func(jvmClass string) string
}

// SettingsOf divides the heap, and throws if Spark would find it too small to start.
func SettingsOf(c *conf.Conf, host Host) *Settings {
	s := &Settings{
		Serializer: JavaBytes, driverHeap: conf.DriverMemory.In(c), maxResult: conf.MaxResultSize.In(c), pageSize: conf.PageSize.In(c),
		spillThreshold: conf.SpillThreshold.In(c), unrollThreshold: conf.UnrollThreshold.In(c), forceSpillRecords: conf.ForceSpillRecords.In(c),
		worker: conf.WorkerMemory.In(c), Compresses: given(c, conf.CompressCached, host.PySpark), errorClass: host.ErrorClass,
	}
	if conf.Serializer.In(c) != conf.Serializer.Default {
		s.Serializer = KryoBytes
	}
	heap := conf.ExecutorMemory
	if host.Local {
		heap = conf.DriverMemory
	}
	s.MemoryLayout = trace.MemoryLayout{
		Local: host.Local, HeapKey: heap.Name, Heap: heap.In(c), Reserved: given(c, conf.ReservedMemory, usualReserve),
		Fraction: conf.MemoryFraction.In(c),
	}
	s.realHeap, s.realHeapKey = s.Heap, s.HeapKey
	if conf.TestingMemory.IsSet(c) {
		s.HeapKey, s.Heap = conf.TestingMemory.Name, conf.TestingMemory.In(c)
		s.refuseBelowLeast("INVALID_DRIVER_MEMORY", s.HeapKey, s.Heap)
	} else {
		s.refuseBelowLeast("INVALID_DRIVER_MEMORY", conf.DriverMemory.Name, s.driverHeap)
	}
	s.refuseBelowLeast("INVALID_EXECUTOR_MEMORY", conf.ExecutorMemory.Name, conf.ExecutorMemory.In(c))
	s.Unified = int64(float64(s.Heap-s.Reserved) * s.Fraction)
	s.Protected = int64(float64(s.Unified) * conf.StorageFraction.In(c))
	return s
}

// Defaults are the settings of a cluster on which nothing is set.
func Defaults() *Settings {
	return SettingsOf(&conf.Conf{}, Host{ErrorClass: func(jvmClass string) string { return jvmClass }})
}

func given[T any](c *conf.Conf, key conf.Key[T], usual T) T {
	if key.IsSet(c) {
		return key.In(c)
	}
	return usual
}

func (s *Settings) refuseBelowLeast(condition, key string, heap int64) {
	if least := s.Reserved + s.Reserved/2; heap < least {
		panic(s.thrown("SparkIllegalArgumentException", "[%s] %s is %s, and Spark needs at least %s.", condition, key, sized(heap), sized(least)).
			WithHint("Spark keeps a part of every heap for itself. To see small data spill, leave the heap alone and lower spark.memory.fraction, to 0.01 say."))
	}
}

func (s *Settings) thrown(jvmClass, format string, args ...any) *value.Exception {
	return value.Errorf(s.errorClass(jvmClass), format, args...)
}

func sized(bytes int64) string { return phrase.ByteSize(bytes) }

// pageFor is how much a sort or a hash table takes at a time: small enough that each core can have sixteen pages.
func (s *Settings) pageFor(cores int) int64 {
	const pagesEach, smallest, largest = 16, mib, 64 * mib
	return cmp.Or(s.pageSize, min(max(powerOfTwo((s.Unified-s.Protected)/int64(cores)/pagesEach), smallest), largest))
}

func powerOfTwo(atLeast int64) int64 { return 1 << bits.Len64(uint64(max(atLeast, 1)-1)) }

// toUnify is a setting under which execution and storage have so many bytes. A lowered fraction is put back first.
func (s *Settings) toUnify(bytes int64) (flip []trace.Setting) {
	fraction := max(s.Fraction, usualFraction)
	if fraction > s.Fraction {
		flip = append(flip, trace.Setting{Key: conf.MemoryFraction.Name, Value: conf.MemoryFraction.Default})
	}
	if heap := int64(float64(bytes)/fraction) + s.Reserved; heap > s.Heap || flip == nil {
		flip = append(flip, atLeast(s.HeapKey, max(heap, s.Heap+1))...)
	}
	return flip
}

// atLeast gives a key a round size.
func atLeast(key string, bytes int64) []trace.Setting {
	size := max(powerOfTwo(bytes), mib)
	text := fmt.Sprint(size/mib, "m")
	if key == conf.TestingMemory.Name { // which takes no unit
		text = fmt.Sprint(size)
	} else if size >= gib {
		text = fmt.Sprint(size/gib, "g")
	}
	return []trace.Setting{{Key: key, Value: text}}
}
