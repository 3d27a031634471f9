//go:build linux

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"time"

	"shufflescope/web"
	"shufflescope/web/client"
	"shufflescope/web/protocol"
)

// server is the binary with its default settings.
type server struct {
	url string
	pid int
}

// withServer gives a measurement a fresh server, whose workers are warm and whose caches are cold.
func withServer(measure func(server)) func(binary string) {
	return func(binary string) {
		command := exec.Command(binary, "serve", "--listen", "127.0.0.1:0", "--log-level", "warn")
		command.Stderr, command.SysProcAttr = os.Stderr, &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
		stdout := bufio.NewReader(must(command.StdoutPipe()))
		must(0, command.Start())
		words := strings.Fields(must(stdout.ReadString('\n')))
		s := server{words[len(words)-1], command.Process.Pid}
		together(8, func(i int) {
			page := s.open()
			defer page.Close()
			answered(page, client.Run(fmt.Sprintf("sc.range(%d).count()", i+1)))
		})
		measure(s)
		must(command.Process.Signal(syscall.SIGTERM), command.Wait())
	}
}

// open connects as if through a proxy, so that the server compresses as it does for a real class.
func (s server) open() *client.Page {
	return &client.Page{Skim: true, Conn: must(client.Dial(s.url+"socket", http.Header{"X-Forwarded-For": {"127.0.0.1"}}))}
}

// download returns the size of a path's body as it travels to a browser.
func (s server) download(path string) int {
	return int(s.fetch(path, http.Header{"Accept-Encoding": {"gzip"}}, io.Discard))
}

// get returns a path's body.
func (s server) get(path string) []byte {
	var body bytes.Buffer
	s.fetch(path, http.Header{}, &body)
	return body.Bytes()
}

// browsers keep their connections, as a class's would.
var browsers = http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 300}}

func (s server) fetch(path string, header http.Header, into io.Writer) int64 {
	request := must(http.NewRequest(http.MethodGet, s.url+path, nil))
	request.Header = header
	response := must(browsers.Do(request))
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		panic(request.URL.Path + ": " + response.Status)
	}
	return must(io.Copy(into, response.Body))
}

func (s server) health() (health web.Health) {
	must(0, json.Unmarshal(s.get("healthz"), &health))
	return health
}

func (s server) workers() (pids []string) {
	for _, list := range must(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", s.pid))) {
		text, _ := os.ReadFile(list) // a thread may have ended
		pids = append(pids, strings.Fields(string(text))...)
	}
	return pids
}

// answered asks for a run that must succeed.
func answered(page *client.Page, request protocol.Request) client.Answer {
	answer := must(page.Ask(request))
	if failure := must(answer.Read()).Failure; failure != nil {
		panic(fmt.Sprintf("%v, in:\n%s", failure, request.Workspace.Program))
	}
	return answer
}

// together starts them all at once, and returns how long after that each ended.
func together(count int, do func(i int)) times {
	took, start := make(times, count), time.Now()
	var all sync.WaitGroup
	for i := range count {
		all.Go(func() { do(i); took[i] = time.Since(start) })
	}
	all.Wait()
	return took
}

func inTurn(count int, do func(i int)) (took times) {
	for i := range count {
		start := time.Now()
		do(i)
		took = append(took, time.Since(start))
	}
	return took
}
