package memory

import (
	"shufflescope/engine/conf"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Results is what tasks have sent to the driver.
type Results struct {
	Records int
	// Sent is their size on the way, and Held that in the driver's JVM once they have been unpacked.
	Sent, Held int64
}

// Overrun is something that the driver refuses, with what the action throws.
type Overrun struct {
	trace.Shortage
	Err *value.Exception
}

// CheckResults returns nil if the driver takes the results that so many tasks of one job have sent.
func (s *Settings) CheckResults(all Results, tasks, allTasks int) *Overrun {
	whole := func(part int64) int64 { return 2 * part / int64(tasks) * int64(allTasks) }
	switch {
	case s.maxResult > 0 && all.Sent > s.maxResult:
		return &Overrun{
			trace.Shortage{Reason: trace.ResultsLarge, Wanted: all.Sent, Limit: s.maxResult, Flip: atLeast(conf.MaxResultSize.Name, whole(all.Sent))},
			s.thrown("SparkException", "The job was aborted: the results of %d of its tasks take %s, which is more than spark.driver.maxResultSize (%s).", tasks, sized(all.Sent), sized(s.maxResult)).
				WithHint("Bring less to the driver: aggregate first, take a few rows, or write the result to files. A broadcast passes through the driver too."),
		}
	case all.Held > s.driverHeap:
		return s.driverFull(all.Held, whole(all.Held))
	}
	return nil
}

// CheckBroadcast returns nil if the driver can build a join's table of so many bytes, and may send it.
func (s *Settings) CheckBroadcast(bytes, limit int64) *Overrun {
	switch {
	case bytes > s.driverHeap:
		return s.driverFull(bytes, 3*bytes)
	case bytes >= limit:
		return &Overrun{
			trace.Shortage{Reason: trace.TableLarge, Wanted: bytes, Limit: limit, Flip: atLeast(conf.MaxBroadcastSize.Name, bytes+1)},
			s.thrown("SparkException", "Cannot broadcast a table of %s: spark.sql.maxBroadcastTableSize is %s.", sized(bytes), sized(limit)).
				WithHint("Leave the broadcast hint out, or lower spark.sql.autoBroadcastJoinThreshold, so that both sides are shuffled."),
		}
	}
	return nil
}

func (s *Settings) driverFull(bytes, enough int64) *Overrun {
	return &Overrun{
		trace.Shortage{Reason: trace.HeapFull, Wanted: bytes, Limit: s.driverHeap, Flip: atLeast(conf.DriverMemory.Name, enough)},
		s.thrown("OutOfMemoryError", "java.lang.OutOfMemoryError: Java heap space. The driver was sent records that take about %s, and its heap has %s.", sized(bytes), sized(s.driverHeap)).
			WithHint("The driver cannot spill. Bring less to it, or raise spark.driver.memory."),
	}
}
