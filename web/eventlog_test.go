package web

import (
	"bytes"
	"encoding/json"
	"mime/multipart"
	"net/http"
	"os"
	"strings"
	"testing"

	"shufflescope/engine/workspace"
	"shufflescope/web/client"
	"shufflescope/web/service"
)

func upload(url string, log []byte) (*http.Response, string) {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	must(must(form.CreateFormFile("log", "log")).Write(log))
	form.Close()
	request := must(http.NewRequest(http.MethodPost, url+"eventlog", &body))
	request.Header.Set("Content-Type", form.FormDataContentType())
	return fetch(http.DefaultClient, request)
}

func TestAnUploadedLogIsReplayedOrRefused(t *testing.T) {
	url := start(t, func(c *Config) { c.LogBytes = 200 << 10 })
	const logs = "../engine/eventlog/testdata/4.1.2/"
	_, text := upload(url, must(os.ReadFile(logs+"forms/history-server.zip")))
	var opened service.OpenedLog
	must(0, json.Unmarshal([]byte(text), &opened))
	request := client.Run("")
	request.Service, request.Workspace.Files = "replay", []workspace.File{{Data: opened.Digest}}
	if told := ask(open(t, url), request); told.Failure != nil || !strings.Contains(told.Scene("job-0").SVG, "<svg") {
		t.Errorf("the replay ended with %v", told.Failure)
	}

	for want, log := range map[string][]byte{
		"not a Spark event log":  []byte("name,age\nAda,36\n"),
		"expands past the limit": must(os.ReadFile(logs + "join-hints.zstd")),
		"over the limit":         make([]byte, 210<<10),
	} {
		if response, text := upload(url, log); response.StatusCode/100 != 4 || !strings.Contains(text, want) {
			t.Errorf("got %s and %s, want %q", response.Status, text, want)
		}
	}
}
