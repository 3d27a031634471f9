package rdds

import (
	"maps"
	"slices"
	"strconv"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

var (
	taskRequestsClass     = python.NewClass("pyspark.resource.requests.TaskResourceRequests")
	taskRequestClass      = python.NewClass("pyspark.resource.requests.TaskResourceRequest")
	executorRequestsClass = python.NewClass("pyspark.resource.requests.ExecutorResourceRequests")
	profileBuilderClass   = python.NewClass("pyspark.resource.profile.ResourceProfileBuilder")
	profileClass          = python.NewClass("pyspark.resource.profile.ResourceProfile")
	resourceClass         = python.NewClass("pyspark.resource.information.ResourceInformation")
)

// requests is what a program asks for: a TaskResourceRequests, an ExecutorResourceRequests, or a builder or a profile that holds them.
type requests struct {
	python.Header
	ofTasks map[string]float64
	// ofExecutors is set once anything has been asked of executors.
	ofExecutors bool
	// demand is set in a profile.
	demand *trace.Demand
}

// described is an object with nothing but attributes.
type described struct {
	python.Header
	attributes map[string]value.Value
}

func init() {
	for _, class := range []*python.Class{taskRequestsClass, executorRequestsClass, profileBuilderClass} {
		class.Constructor("", func(python.Call) value.Value {
			return &requests{Header: python.Header{Type: class}, ofTasks: map[string]float64{}}
		})
	}
	taskRequestsClass.Method("cpus", "amount", func(c python.Call) value.Value { return c.Self.(*requests).ask("cpus", float64(c.Int(0))) })
	taskRequestsClass.Method("resource", "resourceName, amount", func(c python.Call) value.Value {
		return c.Self.(*requests).ask("gpu", driver.Of(c.In).GPUsAsked(c.Str(0), c.Float(1)))
	})
	for name, parameters := range map[string]string{
		"cores": "amount", "memory": "amount", "memoryOverhead": "amount", "pysparkMemory": "amount", "offheapMemory": "amount",
		"resource": "resourceName, amount, discoveryScript='', vendor=''",
	} {
		executorRequestsClass.Method(name, parameters, func(c python.Call) value.Value {
			c.Self.(*requests).ofExecutors = true
			return c.Self
		})
	}
	profileBuilderClass.Method("require", "resourceRequest", func(c python.Call) value.Value {
		builder, more := c.Self.(*requests), requestsOf(c.Args[0], "TaskResourceRequests", taskRequestsClass, executorRequestsClass)
		maps.Copy(builder.ofTasks, more.ofTasks)
		builder.ofExecutors = builder.ofExecutors || more.ofExecutors
		return builder
	})
	profileBuilderClass.Property("build", func(c python.Call) value.Value {
		builder := c.Self.(*requests)
		demand := &trace.Demand{CPUs: int(builder.ofTasks["cpus"]), GPUs: builder.ofTasks["gpu"]}
		return &requests{python.Header{Type: profileClass}, maps.Clone(builder.ofTasks), builder.ofExecutors, demand}
	})
	for class, name := range map[*python.Class]string{taskRequestsClass: "requests", profileBuilderClass: "taskResources", profileClass: "taskResources"} {
		class.Property(name, func(c python.Call) value.Value { return c.Self.(*requests).describe() })
	}
	for class, names := range map[*python.Class][]string{taskRequestClass: {"resourceName", "amount"}, resourceClass: {"name", "addresses"}} {
		for _, name := range names {
			class.Property(name, func(c python.Call) value.Value { return c.Self.(*described).attributes[name] })
		}
	}
	executorRequestsClass.Lacks("requests")
	profileBuilderClass.Lacks("executorResources", "clearExecutorResourceRequests", "clearTaskResourceRequests")
	profileClass.Lacks("id", "executorResources")
}

func (r *requests) ask(resource string, amount float64) *requests {
	if !(amount >= 0) || amount == 0 && resource == "cpus" {
		panic(value.ValueError("a task cannot hold %v %s", amount, resource))
	}
	r.ofTasks[resource] = amount
	return r
}

func (r *requests) describe() *value.Dict {
	byName := value.NewDict()
	for _, name := range slices.Sorted(maps.Keys(r.ofTasks)) {
		byName.Set(name, &described{python.Header{Type: taskRequestClass}, map[string]value.Value{"resourceName": name, "amount": r.ofTasks[name]}})
	}
	return byName
}

func requestsOf(given value.Value, wanted string, classes ...*python.Class) *requests {
	r, ok := given.(*requests)
	if !ok || !slices.Contains(classes, r.Type) {
		panic(value.TypeError("this should be a %s", wanted).WithHint(`A profile is made like this: ResourceProfileBuilder().require(TaskResourceRequests().cpus(2)).build`))
	}
	return r
}

// resourceMethods are given the way to attach a profile to the runtime's RDD.
func resourceMethods[R any](attach func(R, *trace.Demand)) methods[R] {
	return methods[R]{
		"withResources": func(r R, a arguments) any {
			profile := requestsOf(a.Arg("profile"), "ResourceProfile", profileClass)
			a.driver.CheckProfile(*profile.demand, profile.ofExecutors)
			attach(r, profile.demand)
			a.Self.(*handle).profile = profile
			return r
		},
		"getResourceProfile": func(_ R, a arguments) any { return a.Self.(*handle).profile },
	}
}

// resourcesOf is TaskContext.resources: the addresses of the GPUs that a task holds.
func resourcesOf(task rdd.Task) *value.Dict {
	held := value.NewDict()
	if _, gpus := task.Holds(); len(gpus) > 0 {
		addresses := value.NewList(value.Mapped(gpus, func(gpu int) value.Value { return strconv.Itoa(gpu) })...)
		held.Set("gpu", &described{python.Header{Type: resourceClass}, map[string]value.Value{"name": "gpu", "addresses": addresses}})
	}
	return held
}
