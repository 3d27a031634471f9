package session

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"shufflescope/engine/conf"
	"shufflescope/engine/scheduler"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

var localCluster = regexp.MustCompile(`^local-cluster\[\s*([1-9]\d{0,5})\s*,\s*([1-9]\d{0,5})\s*,\s*\d+\s*\]$`)

func (s *Session) isLocal() bool {
	master := conf.Master.In(s.Conf)
	return master == "local" || localMaster.MatchString(master)
}

// machines shapes the cluster. The workspace's own counts win over the program's master and its keys.
func (s *Session) machines(programCores int) (m scheduler.Machines, byKeys bool) {
	m = scheduler.Machines{
		Usual: trace.Demand{CPUs: conf.TaskCPUs.In(s.Conf), GPUs: conf.TaskGPUs.In(s.Conf)}, GPUs: conf.ExecutorGPUs.In(s.Conf),
		Local: s.isLocal(), MergeProfiles: conf.MergeProfiles.In(s.Conf), ShuffleService: conf.ShuffleService.In(s.Conf),
	}
	executors, coresEach := s.askedFor()
	if byKeys = executors > 0; byKeys {
		m.Executors = cmp.Or(s.Workspace.Executors, min(executors, workspace.MaxExecutors))
		m.Cores = cmp.Or(s.Workspace.Cores, m.Executors*min(coresEach, workspace.MaxCores/m.Executors))
		if m.Executors != executors || m.Cores != executors*coresEach {
			s.Warn(`The program asks for {{count .asked "executor"}} with {{count .each "core"}} each, and gets {{count .executors "executor"}} with {{count .cores "core"}} in all. Counts that are chosen for the workspace win, and the limits are {{.maxExecutors}} executors and {{number .maxCores}} cores.`,
				"asked", executors, "each", coresEach, "executors", min(m.Executors, m.Cores), "cores", m.Cores, "maxExecutors", workspace.MaxExecutors, "maxCores", workspace.MaxCores)
		}
	} else {
		m.Cores, m.Executors = cmp.Or(s.Workspace.Cores, programCores, workspace.DefaultCores), workspace.DefaultExecutors
		if m.Usual.CPUs > 1 { // Spreading the cores would strand some that Spark's one local executor can use.
			m.Executors = 1
		}
		m.Executors = cmp.Or(s.Workspace.Executors, m.Executors)
	}
	m.Executors = min(m.Executors, m.Cores)
	if m.Usual.GPUs > 0.5 && m.Usual.GPUs < 1 {
		panic(s.thrown("AssertionError", "%s is %v, and must be a whole number or at most 0.5.", conf.TaskGPUs.Name, m.Usual.GPUs).
			WithHint("A share is there for several tasks to use one GPU. Write 1 for a GPU to each task."))
	}
	s.checkDemand(m, m.Usual)
	if m.Local && m.Usual.GPUs > 0 {
		panic(value.Unsupported("Shufflescope does not support GPUs under a local master").WithHint("Leave the master out, to run on the modelled cluster."))
	}
	return m, byKeys
}

// askedFor reads the size of the cluster from the settings. It is zero if they leave it open.
func (s *Session) askedFor() (executors, coresEach int) {
	master := conf.Master.In(s.Conf)
	if s.isLocal() {
		for _, key := range []*conf.Entry{conf.ExecutorInstances.Entry, conf.ExecutorCores.Entry, conf.CoresMax.Entry, conf.Speculation.Entry} {
			if text, set := s.Conf.Given(key.Name); set && !strings.EqualFold(text, "false") {
				s.Warn("Spark ignores {{.key}} under the master {{.master}}, where all tasks run in the driver. Leave the master out, and the modelled cluster obeys it.", "key", key.Name, "master", master)
			}
		}
		return 0, 0
	}
	executors, coresEach = conf.ExecutorInstances.In(s.Conf), conf.ExecutorCores.In(s.Conf)
	if match := localCluster.FindStringSubmatch(master); match != nil {
		workers, _ := strconv.Atoi(match[1])
		cores, _ := strconv.Atoi(match[2])
		if !conf.ExecutorCores.IsSet(s.Conf) {
			coresEach = cores
		}
		executors = workers * max(cores/coresEach, 1)
	}
	if most := conf.CoresMax.In(s.Conf); most > 0 && master != "yarn" && !strings.HasPrefix(master, "k8s:") {
		if most < coresEach {
			panic(s.thrown("SparkException", "%s is %d, which is less than one executor's %d cores.", conf.CoresMax.Name, most, coresEach).WithHint("Raise it, or make the executors smaller."))
		}
		executors = min(cmp.Or(executors, most), most/coresEach)
	}
	if executors == 0 && conf.ExecutorCores.IsSet(s.Conf) {
		executors = workspace.DefaultExecutors
	}
	return executors, coresEach
}

// checkDemand refuses a task that no executor could ever run.
func (s *Session) checkDemand(m scheduler.Machines, demand trace.Demand) {
	switch cores := (m.Cores + m.Executors - 1) / m.Executors; {
	case demand.CPUs > cores:
		panic(s.thrown("SparkException", "A task needs %d cores, and an executor has only %d.", demand.CPUs, cores).
			WithHint("A task cannot span executors. Give them more cores, or let a task take fewer."))
	case demand.GPUs > 1 && demand.GPUs != math.Trunc(demand.GPUs):
		panic(s.thrown("AssertionError", "A task needs %v GPUs, which is neither a whole number nor a share of one.", demand.GPUs).WithHint("Round it."))
	case demand.GPUs > float64(m.GPUs):
		panic(s.thrown("SparkException", "A task needs more GPUs (%v) than an executor has (%d).", demand.GPUs, m.GPUs).
			WithHint("Set {{.key}} to at least {{.n}}.", "key", conf.ExecutorGPUs.Name, "n", math.Ceil(demand.GPUs)))
	}
}

// CheckProfile refuses a resource profile that this cluster cannot serve. One that asks for executors of its own is resized.
func (s *Session) CheckProfile(demand trace.Demand, resized bool) {
	s.Start()
	dynamic, _ := s.Conf.Given("spark.dynamicAllocation.enabled")
	switch {
	case s.scheduler.Local:
		panic(s.thrown("SparkException", "Resource profiles need a cluster, and the master is %s.", s.Master()).
			WithHint("Leave the master out, to run on the modelled cluster."))
	case resized && strings.EqualFold(dynamic, "true"):
		panic(value.Unsupported("Shufflescope does not support a resource profile that asks for executors of its own").
			WithHint("Keep the profile's task requests, and size all executors with the spark.executor keys."))
	case resized:
		panic(s.thrown("SparkException", "A resource profile can ask for executors of its own only with dynamic allocation.").
			WithHint("Keep the profile's task requests, and size all executors with the spark.executor keys."))
	}
	s.checkDemand(s.scheduler.Machines, demand)
}

func (s *Session) speculation() scheduler.Speculation {
	c := s.Conf
	return scheduler.Speculation{
		Enabled: conf.Speculation.In(c), Quantile: conf.SpeculationQuantile.In(c), Multiplier: conf.SpeculationMultiplier.In(c),
		MinRuntimeMs: c.Milliseconds(conf.SpeculationMinRuntime), ThresholdMs: c.Milliseconds(conf.SpeculationThreshold),
		Efficiency: conf.SpeculationEfficiency.In(c), RateMultiplier: conf.SpeculationRateMultiplier.In(c), LongRunFactor: conf.SpeculationLongRunFactor.In(c),
	}
}

// Sleep adds to the modelled time of the running task. Nothing really waits.
func (s *Session) Sleep(duration time.Duration) {
	if task := s.RunningTask(); task != nil {
		task.Sleep(duration)
	}
}
