package worker

import (
	"context"
	"errors"
	"io"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"shufflescope/web/limit"
)

func TestMain(m *testing.M) {
	ServeIfChild(misbehave)
	os.Exit(m.Run())
}

var hoard [][]byte

// misbehave says who it is, and then does what the payload names.
func misbehave(ctx context.Context, payload []byte, server *Server) error {
	server.Send([]byte(strconv.Itoa(os.Getpid())))
	switch string(payload) {
	case "spin":
		for ctx.Err() == nil {
		}
	case "wait":
		<-ctx.Done()
	case "freeze":
		time.Sleep(time.Hour)
	case "grow":
		for ctx.Err() == nil {
			hoard = append(hoard, make([]byte, 1<<20))
			time.Sleep(100 * time.Microsecond)
		}
	case "gulp":
		hoard = append(hoard, make([]byte, 8<<30))
	case "cores":
		server.Send([]byte(strconv.Itoa(runtime.GOMAXPROCS(0))))
	case "crash":
		panic("a bug")
	case "break":
		return ErrSpent
	case "relay":
		input, _ := io.ReadAll(server)
		answer, _ := server.Ask([]byte(strconv.Itoa(len(input))))
		server.Send(answer)
	}
	return context.Cause(ctx)
}

func newPool(t *testing.T) *Pool {
	pool := NewPool(PoolConfig{Size: 1, Limits: limit.Run{Time: time.Minute, Memory: 128 << 20}})
	t.Cleanup(pool.Close)
	return pool
}

func do(pool *Pool, name string, job Job) (messages []string, result Result, err error) {
	job.Payload = []byte(name)
	job.Send = func(message []byte) error { messages = append(messages, string(message)); return nil }
	result, err = pool.Do(context.Background(), job, Turn{})
	return messages, result, err
}

func TestEveryMisbehaviourEndsInAMessageAndThePoolGoesOn(t *testing.T) {
	for _, c := range []struct {
		name, want string
		time       time.Duration
		replaced   bool
	}{
		{"spin", "time limit of 50ms", 50 * time.Millisecond, false},
		{"freeze", "time limit of 50ms", 50 * time.Millisecond, true},
		{"grow", "memory limit of 128 MB", 0, true},
		{"gulp", "memory limit of 128 MB", 0, true},
		{"crash", "stopped unexpectedly", 0, true},
		{"break", "will be replaced", 0, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			if c.name == "gulp" && runtime.GOOS != "linux" {
				t.Skip("only Linux has a hard cap")
			}
			t.Parallel()
			pool := newPool(t)
			before, result, err := do(pool, c.name, Job{Time: c.time})
			if err != nil || result.Failure == nil || !strings.Contains(result.Failure.Message, c.want) {
				t.Fatalf("got %v and %v, want a failure with %q", result.Failure, err, c.want)
			}
			after, result, err := do(pool, "", Job{})
			if err != nil || !result.Repeatable || result.Failure != nil {
				t.Fatalf("the next job got %+v and %v", result, err)
			}
			if replaced := before[0] != after[0]; replaced != c.replaced {
				t.Errorf("replaced = %v, want %v", replaced, c.replaced)
			}
		})
	}
}

func TestASliceEndsALongJobAndNoShortOne(t *testing.T) {
	pool := newPool(t)
	if _, _, err := do(pool, "spin", Job{Slice: 20 * time.Millisecond}); !errors.Is(err, ErrOverran) {
		t.Errorf("the long job ended with %v", err)
	}
	if _, _, err := do(pool, "", Job{Slice: time.Second}); err != nil {
		t.Errorf("the short job ended with %v", err)
	}
}

func TestAWorkerKeepsToOneCore(t *testing.T) {
	if messages, _, err := do(newPool(t), "cores", Job{}); err != nil || messages[1] != "1" {
		t.Errorf("got %q and %v", messages, err)
	}
}

func TestAJobReadsItsInputAndAsksQuestions(t *testing.T) {
	messages, _, err := do(newPool(t), "relay", Job{
		Input:  strings.NewReader(strings.Repeat("x", 600_000)),
		Answer: func(question []byte) ([]byte, error) { return append(question, " bytes"...), nil },
	})
	if err != nil || messages[1] != "600000 bytes" {
		t.Errorf("got %q and %v", messages, err)
	}
}

// occupy starts a job, and returns its worker's process id and what cancels it.
func occupy(t *testing.T, pool *Pool, name string) (pid int, cancel func(), ended <-chan error) {
	ctx, cancel := context.WithCancel(t.Context())
	started, done := make(chan []byte, 1), make(chan error, 1)
	go func() {
		result, err := pool.Do(ctx, Job{Payload: []byte(name), Send: func(m []byte) error { started <- m; return nil }}, Turn{})
		if result.Failure != nil {
			err = result.Failure
		}
		done <- err
	}()
	pid, _ = strconv.Atoi(string(<-started))
	return pid, cancel, done
}

func TestAWorkerThatIgnoresCancellingIsReplaced(t *testing.T) {
	pool := newPool(t)
	pid, cancel, _ := occupy(t, pool, "freeze")
	cancel()
	if after, _, err := do(pool, "", Job{}); err != nil || after[0] == strconv.Itoa(pid) {
		t.Errorf("the next job ran on %v with %v", after, err)
	}
}

func TestAKilledWorkerIsReportedAndReplaced(t *testing.T) {
	pool := newPool(t)
	pid, _, ended := occupy(t, pool, "wait")
	process, _ := os.FindProcess(pid)
	if err := process.Kill(); err != nil {
		t.Fatal(err)
	}
	if err := <-ended; err == nil || !strings.Contains(err.Error(), "stopped unexpectedly") {
		t.Errorf("the job ended with %v", err)
	}
	if _, result, err := do(pool, "", Job{}); err != nil || result.Failure != nil {
		t.Errorf("the next job got %v and %v", result.Failure, err)
	}
}

func TestAHandicapLetsLaterJobsPassAndEachHearsItsPlace(t *testing.T) {
	pool := newPool(t)
	_, release, _ := occupy(t, pool, "wait")
	var order []time.Duration
	var jobs sync.WaitGroup
	for _, handicap := range []time.Duration{time.Hour, 0} {
		told := make(chan int, 1000)
		jobs.Go(func() {
			_, _ = pool.Do(t.Context(), Job{Send: func([]byte) error { return nil }}, Turn{
				Handicap: handicap,
				Waiting:  func(ahead int) { told <- ahead },
				Starting: func(*Job, int) { order = append(order, handicap) },
			})
		})
		if ahead := <-told; ahead != 0 {
			t.Errorf("with a handicap of %v, %d were ahead", handicap, ahead)
		}
	}
	release()
	jobs.Wait()
	if !slices.Equal(order, []time.Duration{0, time.Hour}) {
		t.Errorf("they ran in the order %v", order)
	}
}

func TestClosingEndsARunningJob(t *testing.T) {
	pool := newPool(t)
	_, _, ended := occupy(t, pool, "freeze")
	pool.Close()
	if err := <-ended; !errors.Is(err, ErrClosed) {
		t.Errorf("the job ended with %v", err)
	}
}
