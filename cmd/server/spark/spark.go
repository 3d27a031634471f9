// Package spark runs a program through the user's own spark-submit, with event
// logging on. Only the command line imports it: no web request ever starts Spark.
//
//	spark.go     finds spark-submit and runs it
//	progress.go  follows the event log as it is written
package spark

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"shufflescope/engine/phrase"
)

// Spark gets this long to close its log after an interrupt.
const stopWithin = 10 * time.Second

var errNotInstalled = phrase.Error("spark-submit is not on the PATH, nor under SPARK_HOME.\nInstall Spark, which needs Java 17 or later, in one of these ways:\n  conda install -c conda-forge pyspark openjdk=17\n  pip install pyspark\n  download it from https://spark.apache.org/downloads.html and set SPARK_HOME\n\"shufflescope run\" needs no Spark")

// Find returns the path of spark-submit or spark-shell, or says how to get it.
func Find(command string) (string, error) {
	found, err := exec.LookPath(command)
	if home := os.Getenv("SPARK_HOME"); err != nil && home != "" {
		found, err = exec.LookPath(filepath.Join(home, "bin", command))
	}
	if err != nil {
		return "", errNotInstalled
	}
	return filepath.Abs(found)
}

// Submission is one run of spark-submit.
type Submission struct {
	// Command is from Find. It runs in Folder, and Program is what follows its options: a script or a jar, with its arguments.
	Command, Folder  string
	Options, Program []string
	// Logs is an empty folder for the event log.
	Logs           string
	Stdout, Stderr io.Writer
}

// CheckOptions refuses the options under which the log would not arrive.
func CheckOptions(options []string) error {
	joined := strings.Join(options, "=")
	switch {
	case strings.Contains(joined, "deploy-mode=cluster"), strings.Contains(joined, "deployMode=cluster"):
		return phrase.Error(`in cluster mode the driver writes its log on another machine: use client mode, or fetch that log and give it to "shufflescope eventlog"`)
	case slices.ContainsFunc(options, ownSetting.MatchString):
		return phrase.Error(`submit sets spark.eventLog.enabled, dir, compress and rolling.enabled itself: leave them out, or run spark-submit and then "shufflescope eventlog"`)
	}
	return nil
}

var (
	ownSetting = regexp.MustCompile(`spark\.eventLog\.(enabled|dir|compress|rolling\.enabled)=`)
	chatter    = regexp.MustCompile(`^\S+ \S+ INFO |^\{"ts":"[^"]*","level":"INFO"|^Using Spark's default log4j|^WARNING: Using incubator`)
)

// Run returns the logs of the applications that the script started, in order, even if it failed.
func (s Submission) Run(ctx context.Context) (logs []string, err error) {
	folder := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(s.Logs), "/")}
	args := slices.Clone(s.Options)
	// One plain file can be followed while it grows.
	for _, setting := range []string{"enabled=true", "dir=" + folder.String(), "compress=false", "rolling.enabled=false"} {
		args = append(args, "--conf", "spark.eventLog."+setting)
	}
	command := exec.CommandContext(ctx, s.Command, append(args, s.Program...)...)
	messages, toMessages := io.Pipe()
	command.Dir, command.Stdout, command.Stderr, command.WaitDelay = s.Folder, s.Stdout, toMessages, stopWithin
	command.Cancel = func() error { return command.Process.Signal(os.Interrupt) }

	var helpers sync.WaitGroup
	ended := make(chan struct{})
	helpers.Go(func() { copyWithoutChatter(s.Stderr, messages) })
	helpers.Go(func() { follow(s.Logs, s.Stderr, ended) })
	if err = command.Run(); err != nil {
		err = phrase.Error("{{.command}} failed: {{.cause}}", "command", filepath.Base(s.Command), "cause", err)
	}
	close(ended)
	toMessages.Close()
	helpers.Wait()
	return logsIn(s.Logs), err
}

// Compile makes a jar of a Scala application, with the compiler that Spark has among its own jars.
func (s Submission) Compile(ctx context.Context, compiler, source, jar string) error {
	// The name spark-internal tells spark-submit that the class needs no jar.
	said, err := exec.CommandContext(ctx, s.Command, "--class", compiler, "spark-internal", "-usejavacp", "-nowarn", "-d", jar, source).CombinedOutput()
	if err != nil {
		copyWithoutChatter(s.Stderr, bytes.NewReader(said))
		return phrase.Error("the program does not compile: {{.cause}}", "cause", err)
	}
	return nil
}

func copyWithoutChatter(to io.Writer, from io.Reader) {
	for lines := bufio.NewReader(from); ; {
		line, err := lines.ReadBytes('\n')
		if !chatter.Match(line) {
			_, _ = to.Write(line)
		}
		if err != nil {
			return
		}
	}
}

// logsIn goes by name, since an application's id holds its time.
func logsIn(folder string) (logs []string) {
	entries, _ := os.ReadDir(folder) // without a folder there are no logs
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			logs = append(logs, filepath.Join(folder, entry.Name()))
		}
	}
	return logs
}
