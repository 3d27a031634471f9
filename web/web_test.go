package web

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"shufflescope/web/client"
	"shufflescope/web/protocol"
)

func TestMain(m *testing.M) {
	ServeIfWorker()
	os.Exit(m.Run())
}

// start serves the app on loopback, with one worker a lane, and returns its URL.
func start(t *testing.T, adjust func(*Config)) string {
	t.Helper()
	config := DefaultConfig()
	config.Workers, config.SlowWorkers = 1, 1
	if adjust != nil {
		adjust(&config)
	}
	app := must(New(config))
	server := httptest.NewServer(app)
	t.Cleanup(func() { app.Close(); server.Close() })
	return server.URL + "/"
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T, url string) *client.Page {
	page := must(client.Open(url))
	t.Cleanup(func() { page.Close() })
	return page
}

func ask(page *client.Page, request protocol.Request) client.Told {
	return must(must(page.Ask(request)).Read())
}

func wantOutput(t *testing.T, told client.Told, want string) {
	t.Helper()
	if told.Failure != nil || told.Output != want {
		t.Errorf("it printed %q and ended with %v, want %q", told.Output, told.Failure, want)
	}
}

func wantFailure(t *testing.T, told client.Told, want string) {
	t.Helper()
	if told.Failure == nil || !strings.Contains(told.Failure.Message, want) {
		t.Errorf("it ended with %v, want %q", told.Failure, want)
	}
}

func health(url string) (h Health) {
	response := must(http.Get(url + "healthz"))
	defer response.Body.Close()
	must(0, json.NewDecoder(response.Body).Decode(&h))
	return h
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
