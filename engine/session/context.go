package session

import (
	"cmp"
	"path"
	"regexp"
	"strconv"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/rdd"
	"shufflescope/engine/scheduler"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

// Started reports whether a SparkContext is running, so that its static settings are fixed.
func (s *Session) Started() bool { return s.spark != nil && !s.stopped }

// Stop ends the SparkContext. Start can begin another.
func (s *Session) Stop() {
	s.stopped = true
	clear(s.Properties)
	s.forgetLaterSettings()
}

// Context returns the SparkContext, and starts it if this is the first need of it.
func (s *Session) Context() *rdd.Context {
	if s.stopped {
		panic(s.thrown("IllegalStateException", "Cannot call methods on a stopped SparkContext.").
			WithHint("Move stop() to the end of the program."))
	}
	s.Start()
	return s.spark
}

// Start starts a SparkContext with the settings made so far, unless one is running.
func (s *Session) Start() {
	if s.Started() {
		return
	}
	programCores := s.programCores()
	machines, byKeys := s.machines(programCores)
	settings := rdd.Settings{
		DefaultParallelism: machines.Cores, ParallelismIsSet: conf.DefaultParallelism.IsSet(s.Conf),
		BypassThreshold: conf.BypassMergeThreshold.In(s.Conf), MaxPartitions: s.MaxPartitions,
		Serializer: strings.TrimPrefix(path.Ext(conf.Serializer.In(s.Conf)), "."),
	}
	if settings.ParallelismIsSet {
		settings.DefaultParallelism = conf.DefaultParallelism.In(s.Conf)
	} else if byKeys {
		settings.DefaultParallelism = max(machines.Cores, 2)
	}
	heaps := s.memorySettings()
	s.stopped = false
	if s.spark != nil {
		s.Note("This is a second SparkContext. Its settings apply, but it keeps the first one's executors, and the pictures go on counting jobs and RDDs where Spark would start again at 0.")
		s.spark.Restart(settings)
		s.scheduler.Patience, s.scheduler.Speculation = s.patience(), s.speculation()
		s.scheduler.ResetMemory(heaps)
		return
	}

	s.launched = s.Conf.Clone()
	s.scheduler = scheduler.New(s.ctx, scheduler.Config{
		Machines: machines, Speculation: s.speculation(), Memory: heaps,
		Faults: s.Workspace.Faults, Patience: s.patience(), Focus: s.Focus, Emit: s.Emit, Diagnose: s.diagnoseTask, EnterTask: s.enterTask,
	})
	s.spark = &rdd.Context{Scheduler: s.scheduler, Emit: s.Emit, Settings: settings, Notation: s.Notation, Serialize: s.Serialize}
	cluster := s.scheduler.Cluster()
	cluster.ProgramCores, cluster.ByKeys = programCores, byKeys
	s.Emit(cluster)
}

var localMaster = regexp.MustCompile(`^local\[(\d+|\*)(?:\s*,\s*(\d+))?\]$`)

// patience takes the F of local[N,F] in place of spark.task.maxFailures, as Spark does.
func (s *Session) patience() scheduler.Patience {
	patience := scheduler.Patience{TaskFailures: conf.TaskMaxFailures.In(s.Conf), FetchFailures: conf.StageMaxConsecutiveAttempts.In(s.Conf)}
	patience.StageAttempts = max(patience.FetchFailures, conf.StageMaxAttempts.In(s.Conf))
	if match := localMaster.FindStringSubmatch(conf.Master.In(s.Conf)); match != nil && match[2] != "" {
		patience.TaskFailures, _ = strconv.Atoi(match[2])
		patience.RetriesErrors = true
	}
	return patience
}

// programCores is the N of the program's local[N], or 0 if it leaves that open.
func (s *Session) programCores() int {
	master := conf.Master.In(s.Conf)
	match := localMaster.FindStringSubmatch(master)
	switch {
	case master == "local":
		return 1
	case master == "" || match != nil && match[1] == "*":
		return 0
	case match == nil:
		s.Warn("The master {{quote .master}} is not contacted: the program runs on Shufflescope's modelled cluster.", "master", master)
		return 0
	}
	cores, err := strconv.Atoi(match[1])
	if err != nil || cores > workspace.MaxCores {
		panic(value.OverLimit("{{.master}} asks for more cores than the limit of {{.maxCores}}", "master", master, "maxCores", workspace.MaxCores))
	}
	if cores == 0 {
		panic(s.thrown("SparkException", "Asked to run locally with 0 threads").WithHint("Use local[1] or more."))
	}
	return cores
}

// RunningTask returns the task that is running, or nil on the driver.
func (s *Session) RunningTask() rdd.Task {
	if s.scheduler == nil {
		return nil
	}
	return s.scheduler.RunningTask()
}

// enterTask gives a task random numbers of its own, as a worker process has. One that runs again draws others.
func (s *Session) enterTask(task trace.TaskRef, repeats int) (leave func()) {
	return s.language.Isolate(((s.Workspace.Seed*1_000_003+int64(task.Job))*1_000_003+int64(task.LastRDD))*1_000_003 + int64(task.Partition) + 1 + int64(repeats)<<48)
}

// diagnoseTask adds a task's place to what it threw.
func (s *Session) diagnoseTask(thrown any, place trace.TaskPlace, origin trace.Span) (*trace.Failure, any) {
	failure, rethrown := s.language.Diagnose(thrown, s.spark.Call.Span, origin)
	failure.Task = &place
	return failure, rethrown
}

// Master is the master that the program named, or else Spark's default.
func (s *Session) Master() string { return cmp.Or(conf.Master.In(s.Conf), "local[*]") }

// AppName is the name that the program gave itself, or else its DefaultName, or that of its file.
func (s *Session) AppName() string {
	return cmp.Or(conf.AppName.In(s.Conf), s.DefaultName, s.Workspace.ProgramName())
}

// DefaultMinPartitions is the least number of partitions that a file is read in.
func (s *Session) DefaultMinPartitions() int { return min(s.Context().Settings.DefaultParallelism, 2) }

// NeedCheckpointDir fails unless the program has said where checkpoints go.
func (s *Session) NeedCheckpointDir() {
	if s.CheckpointDir == "" && !conf.CheckpointDir.IsSet(s.Conf) {
		panic(s.thrown("SparkException", "Checkpoint directory has not been set in the SparkContext").
			WithHint(`Call sc.setCheckpointDir("checkpoints") first.`))
	}
}
