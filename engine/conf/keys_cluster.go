package conf

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

// The keys that shape the cluster, and say what a task takes of it.
var (
	ExecutorInstances = declare[int]("spark.executor.instances", "",
		"How many executors the application gets. A local master ignores it.", static, atLeast(0))
	ExecutorCores = declare[int]("spark.executor.cores", "1",
		"How many cores each executor has. A local master ignores it.", static, atLeast(1))
	CoresMax = declare[int]("spark.cores.max", "",
		"The most cores that the application takes of a standalone cluster, in whole executors.", static, atLeast(1))
	TaskCPUs = declare[int]("spark.task.cpus", "1",
		"How many cores of one executor each task holds.", static, atLeast(1))
	ExecutorGPUs = declare[int]("spark.executor.resource.gpu.amount", "",
		"How many GPUs each executor has.", static, atLeast(0), atMost(64))
	TaskGPUs = declare[float64]("spark.task.resource.gpu.amount", "",
		"How many GPUs each task holds. At 0.25, four tasks share one.", static, atLeast(0))
	MergeProfiles = declare[bool]("spark.scheduler.resource.profileMergeConflicts", "false",
		"Whether a stage with several resource profiles takes the largest amount of each resource, or fails.", static)
	ShuffleService = declare[bool]("spark.shuffle.service.enabled", "false",
		"Whether a service on each machine hands out the shuffle files, so that they outlive their executor.", static)
)

// The keys that say when a slow task gets a copy.
var (
	Speculation = declare[bool]("spark.speculation", "false",
		"Whether a slow task is started a second time, on another machine. The first to end counts. A local master ignores it.", static)
	SpeculationQuantile = declare[float64]("spark.speculation.quantile", "0.9",
		"The share of a stage's tasks that must have ended before any gets a copy.", static)
	SpeculationMultiplier = declare[float64]("spark.speculation.multiplier", "3.0",
		"How many times the median a task must have run to count as slow.", static)
	SpeculationMinRuntime = declare[string]("spark.speculation.minTaskRuntime", "100ms",
		"No task gets a copy before it has run this long.", static, aTime)
	SpeculationThreshold = declare[string]("spark.speculation.task.duration.threshold", "",
		"In a stage that fits one executor, a task that has run this long gets a copy, however few have ended.", static, aTime)
	SpeculationEfficiency = declare[bool]("spark.speculation.efficiency.enabled", "true",
		"Whether a slow task is spared while it reads records about as fast as the others did.", static)
	SpeculationRateMultiplier = declare[float64]("spark.speculation.efficiency.processRateMultiplier", "0.75",
		"A slow task is not spared if it reads at less than this share of the others' rate.", static, atLeast(0), atMost(1))
	SpeculationLongRunFactor = declare[float64]("spark.speculation.efficiency.longRunTaskFactor", "2.0",
		"No task is spared once it has run this many times as long as makes it slow.", static)
)

var (
	aTime       = satisfying("a whole number with a unit, such as 100ms or 3s", func(text string) bool { _, ok := parseTime(text); return ok })
	timePattern = regexp.MustCompile(`^([0-9]{1,9})([a-z]*)$`)
	timeUnits   = map[string]time.Duration{
		"us": time.Microsecond, "": time.Millisecond, "ms": time.Millisecond, "s": time.Second, "m": time.Minute, "min": time.Minute, "h": time.Hour, "d": 24 * time.Hour,
	}
)

func parseTime(text string) (ms float64, ok bool) {
	parts := timePattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if parts == nil {
		return 0, false
	}
	n, _ := strconv.ParseFloat(parts[1], 64)
	unit, ok := timeUnits[parts[2]]
	return n * float64(unit) / float64(time.Millisecond), ok
}

// Milliseconds reads a key that holds a time. One that is unset gives 0.
func (c *Conf) Milliseconds(key Key[string]) float64 {
	ms, _ := parseTime(key.In(c))
	return ms
}
