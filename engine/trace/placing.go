package trace

// Demand is what one task holds of its executor while it runs.
type Demand struct {
	CPUs int
	// GPUs is a whole number, or a share of one.
	GPUs float64
}

// Fit is how many of a stage's tasks the executors can run at once, and why not more.
type Fit struct {
	Demand
	// ByProfile marks a demand that a resource profile made, in place of the settings.
	ByProfile bool
	// Slots has the tasks that fit on each executor, and AtOnce their sum.
	Slots  []int
	AtOnce int
	// IdleCores are those that no task can take, however many tasks wait.
	IdleCores int
	Limit     Limit
	// Flip is the settings that would put those cores to work, if any can.
	Flip []Setting
}

// Limit is the resource that runs out first.
type Limit string

const (
	LimitedByCores Limit = "cores"
	LimitedByGPUs  Limit = "gpus"
)

// Speculated is the driver's verdict on a slow task: it starts a copy on another machine, or says why not.
type Speculated struct {
	Job, Stage, Partition int
	Outcome               SpeculationOutcome
	// A task is slow once it has run for SlowMs, which rests on the MedianMs of those that had ended, unless that is 0.
	// It gets its copy at DueMs, which is later if the driver spares it for reading as fast as the others.
	MedianMs, SlowMs, DueMs float64
	// Ended of the stage's tasks had ended before it, and Needed must.
	Ended, Needed int
	// Key is the setting that decided, and Flip the settings that would change the verdict, if any can.
	Key  string
	Flip []Setting
}

// SpeculationOutcome is what became of a slow task.
type SpeculationOutcome string

const (
	CopyWon            SpeculationOutcome = "copy-won"
	CopyLost           SpeculationOutcome = "copy-lost"
	SpeculationOff     SpeculationOutcome = "off"
	SpeculationIsLocal SpeculationOutcome = "local"
	TooFewEnded        SpeculationOutcome = "too-few-ended"
	NotSlowEnough      SpeculationOutcome = "not-slow-enough"
	NoOtherMachine     SpeculationOutcome = "no-other-machine"
)

func (Speculated) event() {}
