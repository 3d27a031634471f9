package browsertest

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"strings"
	"sync"
	"testing"
)

const (
	top = "../../../"
	// SiteFolder holds the static site that the tests use. The Makefile has its limits and its teacher's lessons.
	SiteFolder = top + ".cache/site"
	// insecureName leads to loopback in the tests' browser, which trusts it no more than any site without https.
	insecureName = "plain.test"
	subPath      = "/~teacher/big data/"
)

// BuildSite brings SiteFolder up to date.
func BuildSite() error {
	if output, err := exec.Command("make", "-C", top, "quick-site").CombinedOutput(); err != nil {
		return fmt.Errorf("make quick-site: %w\n%s", err, output)
	}
	return nil
}

// Host is the plainest of file servers, with the static site under a sub-path. It compresses
// nothing, redirects nowhere, and knows few media types.
type Host struct {
	// URL ends in a slash.
	URL string

	server *httptest.Server
	mu     sync.Mutex
	sent   map[string]int
	before func(name string, data []byte) []byte
}

var knownTypes = map[string]string{".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".txt": "text/plain"}

// NewHost starts a host for one test.
func NewHost(t testing.TB) *Host {
	h := startHost()
	t.Cleanup(h.Stop)
	return h
}

func startHost() *Host {
	h := &Host{sent: map[string]int{}}
	h.server = httptest.NewServer(http.HandlerFunc(h.serve))
	h.URL = h.server.URL + strings.ReplaceAll(subPath, " ", "%20")
	return h
}

func (h *Host) serve(w http.ResponseWriter, r *http.Request) {
	name, isOurs := strings.CutPrefix(r.URL.Path, subPath)
	if strings.HasSuffix(r.URL.Path, "/") {
		name += "index.html"
	}
	data, err := os.ReadFile(path.Join(SiteFolder, path.Clean("/"+name)))
	if err != nil || !isOurs {
		http.NotFound(w, r)
		return
	}
	h.mu.Lock()
	before := h.before
	h.sent[name] += len(data)
	h.mu.Unlock()
	w.Header().Set("Content-Type", "application/octet-stream")
	if known, ok := knownTypes[path.Ext(name)]; ok {
		w.Header().Set("Content-Type", known)
	}
	if before != nil {
		data = before(name, data)
	}
	_, _ = w.Write(data)
}

// InsecureURL is the host under a name that gets no service worker and no cache.
func (h *Host) InsecureURL() string { return strings.Replace(h.URL, "127.0.0.1", insecureName, 1) }

// Before lets a test change each later file on its way, or hold it back.
func (h *Host) Before(change func(name string, data []byte) []byte) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.before = change
}

// Sent is how many bytes of each file have been asked for.
func (h *Host) Sent() map[string]int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return maps.Clone(h.sent)
}

// Stop takes the host off the network.
func (h *Host) Stop() {
	h.server.CloseClientConnections()
	h.server.Close()
}
