//go:build linux

package main

import (
	"bufio"
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"

	"shufflescope/engine/eventlog/replay"
)

//go:embed programs
var programs embed.FS

// cost is the least CPU time of three runs of a command, and the most memory that any of them held.
type cost struct {
	seconds, megabytes float64
	output             []byte
}

func costOf(binary string, args ...string) (best cost) {
	for run := range 3 {
		command := exec.Command(binary, args...)
		command.Stderr = os.Stderr
		best.output = must(command.Output())
		if took := (command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds(); run == 0 || took < best.seconds {
			best.seconds = took
		}
		best.megabytes = max(best.megabytes, float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024)
	}
	return best
}

func (c cost) String() string {
	return fmt.Sprintf("%.2f s of CPU and %.0f MB", c.seconds, c.megabytes)
}

func reportGrowth(small, large cost) {
	inTime, inMemory := large.seconds/small.seconds, large.megabytes/small.megabytes
	report(max(inTime, inMemory) <= 12, "at most 12×", "  a tenth takes %v, so the time grows %.1f× and the memory %.1f×", small, inTime, inMemory)
}

func costOfProgram(binary, program string) cost {
	folder := must(os.MkdirTemp("", "bench"))
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "program.py")
	return costOf(binary, "run", must(path, os.WriteFile(path, []byte(program), 0o666)))
}

func measureRecords(binary string) {
	tenth := strings.NewReplacer("10_000_000", "1_000_000", "1_000_000", "100_000", "100_000", "10_000", "50_000", "5_000")
	for _, file := range must(programs.ReadDir("programs")) {
		program := string(must(programs.ReadFile("programs/" + file.Name())))
		large := costOfProgram(binary, program)
		report(large.megabytes < 400, "under 400 MB", "%s takes %v", file.Name(), large)
		reportGrowth(costOfProgram(binary, tenth.Replace(program)), large)
	}
}

// sampleLog is a real log of one job.
const sampleLog = "engine/eventlog/testdata/4.1.2/forms/plain"

var idPattern = regexp.MustCompile(`"(Job ID|Stage ID|RDD ID)":\d+|"(Stage IDs|Parent IDs)":\[[\d,]*\]`)

// writeLog repeats the sample's job under new ids, with each task ten times, and returns how many tasks it wrote.
func writeLog(path string, size int) (tasks int) {
	sample := string(must(os.ReadFile(sampleLog)))
	from, to := strings.Index(sample, `{"Event":"SparkListenerJobStart"`), strings.Index(sample, `{"Event":"SparkListenerApplicationEnd"`)
	var job strings.Builder
	for line := range strings.Lines(sample[from:to]) {
		// Each copy of the job writes its own number in front of every id.
		line = idPattern.ReplaceAllStringFunc(line, func(field string) string {
			return regexp.MustCompile(`\d+`).ReplaceAllStringFunc(field, func(id string) string { return fmt.Sprintf("\x00%02s", id) })
		})
		if strings.HasPrefix(line, `{"Event":"SparkListenerTask`) {
			line = strings.Repeat(line, 10)
		}
		job.WriteString(line)
	}

	file := must(os.Create(path))
	defer file.Close()
	out := bufio.NewWriter(file)
	out.WriteString(sample[:from])
	copies := size / job.Len()
	for number := range copies {
		out.WriteString(strings.ReplaceAll(job.String(), "\x00", fmt.Sprint(number+1)))
	}
	out.WriteString(sample[to:])
	return must(copies*strings.Count(job.String(), "SparkListenerTaskEnd"), out.Flush())
}

func measureEventLog(binary string) {
	folder := must(os.MkdirTemp("", "bench"))
	defer os.RemoveAll(folder)
	read := func(size int) (cost, int) {
		path := filepath.Join(folder, "log")
		tasks := writeLog(path, size)
		spent := costOf(binary, "eventlog", "--json", path)
		var got replay.Report
		must(0, json.NewDecoder(bytes.NewReader(spent.output)).Decode(&got))
		missing := tasks
		for _, job := range got.Jobs {
			for _, stage := range job.Stages {
				missing -= stage.TasksRun
			}
		}
		if missing != 0 {
			panic(fmt.Sprint("the report misses tasks: ", missing))
		}
		return spent, tasks
	}
	small, _ := read(1 << 30 / 10)
	large, tasks := read(1 << 30)
	report(large.seconds < 20 && large.megabytes < 300, "under 20 s and 300 MB", "1 GB with %d tasks takes %v", tasks, large)
	reportGrowth(small, large)
}
