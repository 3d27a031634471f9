package browsertest

import (
	"net"
	"net/http"
	"testing"

	"shufflescope/web"
)

// Server is the app on a loopback port.
type Server struct {
	// URL ends in a slash.
	URL string

	address string
	config  web.Config
	stop    func()
}

// NewServer starts a server for one test, which may configure, stop and restart it.
func NewServer(t *testing.T, config web.Config) *Server {
	t.Helper()
	server, err := startServer(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Stop)
	return server
}

func startServer(config web.Config) (*Server, error) {
	server := &Server{address: "127.0.0.1:0", config: config}
	return server, server.Start()
}

// Start serves again after Stop, at the same address and with nothing remembered.
func (s *Server) Start() error {
	listener, err := net.Listen("tcp", s.address)
	if err != nil {
		return err
	}
	app, err := web.New(s.config)
	if err != nil {
		listener.Close()
		return err
	}
	s.address = listener.Addr().String()
	s.URL = "http://" + s.address + "/"
	server := &http.Server{Handler: app}
	go server.Serve(listener)
	s.stop = func() {
		server.Close()
		app.Close()
	}
	return nil
}

// Stop drops every connection and ends the workers.
func (s *Server) Stop() {
	if s.stop != nil {
		s.stop()
		s.stop = nil
	}
}
