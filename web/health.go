package web

import (
	"encoding/json"
	"net/http"
	"runtime"
	"runtime/metrics"
)

// Health is the answer to GET /healthz.
type Health struct {
	Status string `json:"status"`
	// Runs counts the requests that needed a worker, being neither shared nor cached.
	Runs        int `json:"runs"`
	Connections int `json:"connections"`
	Goroutines  int `json:"goroutines"`
	// HeapBytes is what was in use at the last garbage collection.
	HeapBytes int `json:"heapBytes"`
}

func (s *Server) serveHealth(w http.ResponseWriter, _ *http.Request) {
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(heap)
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(Health{"ok", s.dispatcher.Runs(), s.sockets.Connections(), runtime.NumGoroutine(), int(heap[0].Value.Uint64())})
}
