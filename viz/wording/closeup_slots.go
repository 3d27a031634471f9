package wording

// For closeup/cluster/slots.go.
const (
	SlotsTab        Phrase = "Slots"
	SlotsTitle      Phrase = "How stage {{.stage}} fits on the executors (modelled)"
	SlotsKey        Phrase = "Each square is a core. A slot is the room for one task."
	Cores           Phrase = `{{count .n "core"}}`
	CoresAndGPUs    Phrase = `{{count .cores "core"}} and {{count .gpus "GPU"}}`
	CoresAndShare   Phrase = `{{count .cores "core"}} and {{.share}} of a GPU`
	CoresCounted    Phrase = `{{count .slots "slot"}}, and {{count .idle "idle core"}}`
	GPUName         Phrase = "GPU {{.n}}"
	NoTask          Phrase = "no task"
	ExecutorsHidden Phrase = `{{number .n}} more {{word .n "executor is" "executors are"}} not drawn.`
	ClusterHas      Phrase = `The cluster has {{count .executors "executor"}}, with {{.equipment}} in all.`
	HoldsByKeys     Phrase = "Each task of stage {{.stage}} holds {{.held}} while it runs ({{.keys}})."
	HoldsByProfile  Phrase = "Stage {{.stage}} has a resource profile, by which each of its tasks holds {{.held}}."
	FitAtOnce       Phrase = `There is room for {{count .n "task"}} at a time.`
	IdleForGPUs     Phrase = `The GPUs run out first, so {{number .idle}} of the {{count .cores "core"}} {{word .idle "stands" "stand"}} idle while tasks wait for one.`
	IdleLeftOver    Phrase = `A task needs its {{.cpus}} cores on one executor, so {{number .idle}} of the {{count .cores "core"}} {{word .idle "is" "are"}} left over and can take none.`
	SlotsSpare      Phrase = `The stage has only {{count .n "task"}}, so {{count .spare "slot"}} {{word .spare "gets" "get"}} none: more partitions would use {{word .spare "it" "them"}}.`
	GPUsSpare       Phrase = "Its tasks ask for no GPU, so the GPUs stand idle."
	LongestStage    Phrase = "Stage {{.stage}} is its longest."
	NoCoreIdle      Phrase = "No core is left over."
	UseIdleCores    Phrase = "Put the idle cores to work"
	CopySlowTask    Phrase = "Let the driver copy the slow task"
	KeepFiles       Phrase = "Let a shuffle service keep the files"
)

// For closeup/cluster/speculation.go.
const (
	DueByMedian      Phrase = "Task {{.partition}} counts as slow after {{.slow}}, since the median of the ended tasks is {{.median}}."
	DueByKey         Phrase = "Task {{.partition}} counts as slow after the {{.due}} that the settings allow."
	SparedUntil      Phrase = "Nothing shows that it reads records more slowly than the others, so the driver waits until {{.due}}."
	CopyWon          Phrase = "A copy then starts on another machine and ends first, so the first attempt is killed."
	CopyLost         Phrase = "A copy then starts on another machine, but the first attempt ends sooner: the machine was not to blame."
	EndsBeforeCopy   Phrase = "It ends before that, and gets no copy ({{.key}})."
	NoOtherMachine   Phrase = "A copy must run on another machine, and none has room before the task ends."
	TooFewEnded      Phrase = "Task {{.partition}} gets no copy: {{number .needed}} of the {{number .tasks}} tasks must have ended first ({{.key}}), and only {{number .ended}} have."
	SpeculationLocal Phrase = "Task {{.partition}} gets no copy on another machine, because Spark never speculates under a local master."
	SpeculationOff   Phrase = "Task {{.partition}} gets no copy on another machine, because {{.key}} is off."
	TaskOutrun       Phrase = "Task {{.task}} is slow on executor {{.executor}}. The driver starts a copy elsewhere, and kills this attempt when the copy has ended."
	CopyOutrun       Phrase = "Task {{.task}} was slow, so the driver started a copy on executor {{.executor}}. The first attempt ended sooner, and the copy is killed."
	CopyCounts       Phrase = "The copy of task {{.task}} runs on executor {{.executor}}, and its result counts."
	CopyName         Phrase = "copy of {{.partition}}"
	CopyShort        Phrase = "{{.partition}}′"
	OutrunKey        Phrase = "A task's copy has its number and a ′. A bar that ends in a cross was killed when its twin had ended."
	HeldKey          Phrase = "A pale bar is another core that the same task holds."
	IdleLaneKey      Phrase = "Each lane is a core."
	PriceSleep       Phrase = "sleep: as long as the program's functions ask"
)

// For closeup/cluster/files.go.
const (
	FilesTab             Phrase = "Files"
	WriteGroup           Phrase = "Write"
	WrittenTitle         Phrase = `{{count .files "file"}} written, {{.size}} in all`
	FilePerTask          Phrase = `Tasks never share a file, so the write leaves {{count .files "file"}}, of {{.size}} on average.`
	FilePerTaskAndFolder Phrase = `Each task writes into every folder that it has rows for: {{count .files "file"}} in {{count .folders "folder"}}, of {{.size}} on average.`
	OnlyFolder           Phrase = "folder"
	FoldersHidden        Phrase = `{{number .n}} more {{word .n "folder is" "folders are"}} not drawn.`
	FilesKey             Phrase = "Each file bears the number of the task that wrote it."
)
