package rdds

import (
	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/rdd"
	"shufflescope/engine/value"
)

var taskContextClass = python.NewClass("pyspark.taskcontext.TaskContext")

// taskContext tells a function which task is calling it.
type taskContext struct {
	python.Header
	task rdd.Task
}

func init() {
	taskContextClass.Static("get", "", func(c python.Call) value.Value {
		if task := driver.Of(c.In).RunningTask(); task != nil {
			return taskContext{python.Header{Type: taskContextClass}, task}
		}
		return nil
	})
	for name, read := range map[string]func(rdd.Task) int{
		"partitionId": rdd.Task.Partition, "stageId": rdd.Task.Stage, "attemptNumber": rdd.Task.Attempt,
	} {
		taskContextClass.Method(name, "", func(c python.Call) value.Value { return int64(read(c.Self.(taskContext).task)) })
	}
	taskContextClass.Method("cpus", "", func(c python.Call) value.Value {
		cores, _ := c.Self.(taskContext).task.Holds()
		return int64(cores)
	})
	taskContextClass.Method("resources", "", func(c python.Call) value.Value { return resourcesOf(c.Self.(taskContext).task) })
	taskContextClass.Lacks("taskAttemptId", "getLocalProperty")
}
