package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"shufflescope/web"
)

// asCommand makes the test binary act as the command itself.
const asCommand = "SHUFFLESCOPE_TEST_COMMAND"

func TestMain(m *testing.M) {
	web.ServeIfWorker()
	if os.Getenv(asCommand) != "" {
		main()
	}
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func commandFor(t *testing.T, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), must(os.Executable()), args...)
	command.Env = append(os.Environ(), asCommand+"=1", "LC_ALL=C.UTF-8")
	return command
}

// outcome is what a command did.
type outcome struct {
	t              *testing.T
	args           []string
	status         int
	stdout, stderr string
}

func shufflescope(t *testing.T, args ...string) outcome {
	var stdout, stderr bytes.Buffer
	command := commandFor(t, args...)
	command.Stdout, command.Stderr = &stdout, &stderr
	_ = command.Run() // the status tells
	return outcome{t, args, command.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

// want looks for the texts in standard output after a success, and in standard error after a failure.
func (o outcome) want(status int, texts ...string) outcome {
	o.t.Helper()
	said := o.stdout
	if status != 0 {
		said = o.stderr
	}
	for _, text := range append(texts, "") {
		if o.status != status || !strings.Contains(said, text) {
			o.t.Fatalf("%q: want status %d and %q, got status %d\n%.3000s\n%.3000s", o.args, status, text, o.status, o.stdout, o.stderr)
		}
	}
	return o
}

// write makes a file in the folder, and returns its path.
func write(folder, name, text string) string {
	path := filepath.Join(folder, name)
	must(0, os.MkdirAll(filepath.Dir(path), 0o777))
	return must(path, os.WriteFile(path, []byte(text), 0o777))
}

func TestWrongUsageSaysWhatToDo(t *testing.T) {
	program := write(t.TempDir(), "p.py", "")
	for line, want := range map[string]string{
		"rnu":                                "did you mean run?",
		"p.py":                               `write "shufflescope run p.py"`,
		"run":                                "name a program",
		"run missing.py":                     "cannot open missing.py",
		"run --quite P":                      "did you mean --quiet?",
		"run --cores 0 P":                    "1 or more",
		"run --runtime scala P":              "choose core or pyspark",
		"run --json --steps P":               "choose one of",
		"run --max-memory lots P":            "such as 512KB",
		"serve extra":                        "takes no argument",
		"serve --listen nowhere":             "HOST:PORT",
		"serve --listen 0 --public-url here": "whole address",
		"eventlog":                           "name an event log",
		"eventlog a b":                       "name one event log",
		"submit P -- --deploy-mode cluster":  "client mode",
	} {
		args := strings.Fields(line)
		for i, arg := range args {
			if arg == "P" {
				args[i] = program
			}
		}
		shufflescope(t, args...).want(2, want, "--help")
	}
}

func TestHelpAndVersion(t *testing.T) {
	shufflescope(t, "--help").want(0, "serve", "run", "eventlog", "submit")
	shufflescope(t, "help", "run").want(0, "PROGRAM.py", "--max-time TIME", "(default 20s)")
	shufflescope(t, "version").want(0, "shufflescope ", "Spark 4.1.2")
}
