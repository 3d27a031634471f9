package spark

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"time"

	"shufflescope/engine/phrase"
)

const lookEvery = 300 * time.Millisecond

// follow prints a line for each job and stage that the folder's logs gain, until ended closes.
func follow(folder string, out io.Writer, ended <-chan struct{}) {
	read := map[string]int64{}
	for last := false; !last; {
		select {
		case <-ended:
			last = true
		case <-time.After(lookEvery):
		}
		for _, log := range logsIn(folder) {
			name := strings.TrimSuffix(log, ".inprogress")
			read[name] += tellNews(log, read[name], out)
		}
	}
}

// tellNews reads the whole lines after an offset, and returns their length. It
// leaves the file closed, so that Spark can rename it on Windows.
func tellNews(log string, offset int64, out io.Writer) (read int64) {
	file, err := os.Open(log)
	if err != nil {
		return 0
	}
	defer file.Close()
	for lines := bufio.NewReader(io.NewSectionReader(file, offset, math.MaxInt64-offset)); ; {
		line, err := lines.ReadBytes('\n')
		if err != nil {
			return read
		}
		read += int64(len(line))
		if news := newsIn(line); news != "" {
			fmt.Fprintln(out, "[spark]", news)
		}
	}
}

func newsIn(line []byte) string {
	var event struct {
		Event  string
		Job    int                     `json:"Job ID"`
		Result struct{ Result string } `json:"Job Result"`
		Stage  struct {
			ID      int    `json:"Stage ID"`
			Tasks   int    `json:"Number of Tasks"`
			Failure string `json:"Failure Reason"`
		} `json:"Stage Info"`
	}
	if bytes.HasPrefix(line, []byte(`{"Event":"SparkListenerTask`)) || json.Unmarshal(line, &event) != nil {
		return ""
	}
	switch strings.TrimPrefix(event.Event, "SparkListener") {
	case "JobStart":
		return phrase.Say("job {{.job}} has started", "job", event.Job)
	case "StageCompleted":
		if event.Stage.Failure != "" {
			return phrase.Say("  stage {{.id}} has failed", "id", event.Stage.ID)
		}
		return phrase.Say("  stage {{.id}} is done (tasks: {{.tasks}})", "id", event.Stage.ID, "tasks", event.Stage.Tasks)
	case "JobEnd":
		if event.Result.Result != "JobSucceeded" {
			return phrase.Say("job {{.job}} has failed", "job", event.Job)
		}
		return phrase.Say("job {{.job}} is done", "job", event.Job)
	}
	return ""
}
