package main

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"shufflescope/web/client"
)

func childrenOf(pid int) (children []string) {
	for _, list := range must(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))) {
		text, _ := os.ReadFile(list) // a thread may have ended
		children = append(children, strings.Fields(string(text))...)
	}
	return children
}

func isRunning(pid string) bool {
	status, err := os.ReadFile("/proc/" + pid + "/status")
	return err == nil && !strings.Contains(string(status), "zombie")
}

func TestNoWorkerOutlivesItsServer(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			server := commandFor(t, "serve", "--listen", "127.0.0.1:0", "--workers", "1", "--max-time", "1h", "--log-json")
			var log strings.Builder
			server.Dir, server.Stderr = t.TempDir(), &log
			stdout := bufio.NewReader(must(server.StdoutPipe()))
			must(0, server.Start())
			url := strings.TrimPrefix(strings.TrimSpace(must(stdout.ReadString('\n'))), "Shufflescope is at ")
			shufflescope(t, "serve", "--listen", strings.Trim(url[len("http://"):], "/")).want(1, "is in use")

			page := must(client.Open(url))
			defer page.Close()
			must(0, page.Send(client.Run("while True: pass")))
			for !must(page.Next()).Slow {
			}
			workers := childrenOf(server.Process.Pid)
			if len(workers) < 2 {
				t.Fatalf("the workers are %q", workers)
			}

			must(0, server.Process.Signal(signal))
			_, closed := page.Await()
			exit := server.Wait()
			if signal == syscall.SIGTERM && (exit != nil || !websocket.IsCloseError(closed, websocket.CloseGoingAway) || !strings.Contains(log.String(), `"msg":"stopping"`)) {
				t.Errorf("it ended with %v, the socket with %v, and it logged:\n%s", exit, closed, &log)
			}
			for _, pid := range workers {
				for deadline := time.Now().Add(time.Minute); isRunning(pid); time.Sleep(10 * time.Millisecond) {
					if time.Now().After(deadline) {
						t.Fatalf("worker %s lives on", pid)
					}
				}
			}
		})
	}
}
