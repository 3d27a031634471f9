package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"strconv"
	"syscall"
	"time"

	"github.com/cli/browser"

	"shufflescope/engine/phrase"
	"shufflescope/web"
	"shufflescope/web/lesson"
)

const (
	defaultListen = "127.0.0.1:8080"
	// Requests under way get this long to finish when the server stops.
	stopWithin = 3 * time.Second
)

func declareServe(flags *flag.FlagSet) action {
	config := web.DefaultConfig()
	config.Flags(flags)
	listen := declareListen(flags)
	lessons := flags.String("lessons", "", phrase.Say("a `folder` of your own lessons, to add to the course"))
	logJSON := flags.Bool("log-json", false, phrase.Say("write the log as JSON lines"))
	var level slog.Level
	flags.TextVar(&level, "log-level", slog.LevelInfo, phrase.Say("the least `level` to log: debug, info, warn or error"))
	offer(flags, "log-level", "debug", "info", "warn", "error")
	return func(ctx context.Context, _ []string) error {
		if *lessons != "" {
			course, problems, base, err := readLessons(*lessons)
			if err := cmp.Or(err, lesson.Located(base, problems)); err != nil {
				return err
			}
			config.Lessons = course
		}
		options := &slog.HandlerOptions{Level: level}
		slog.SetDefault(slog.New(slog.NewTextHandler(os.Stderr, options)))
		if *logJSON {
			slog.SetDefault(slog.New(slog.NewJSONHandler(os.Stderr, options)))
		}
		return serve(ctx, config, *listen, landing{})
	}
}

func declareListen(flags *flag.FlagSet) *string {
	return flags.String("listen", "", phrase.Say("the `address` to listen on, such as :8080 for the whole network (default {{.defaultListen}}, or a free port)", "defaultListen", defaultListen))
}

// landing is the fragment of the page's URL, and whether to open a browser on it.
type landing struct {
	fragment string
	browse   bool
}

// serve prints the URL of the page, and serves until ctx ends.
func serve(ctx context.Context, config web.Config, address string, at landing) error {
	listener, err := listenOn(address)
	if err != nil {
		return err
	}
	defer listener.Close()
	config.Address = listener.Addr().(*net.TCPAddr).AddrPort()
	app, err := web.New(config)
	if err != nil {
		return usageError{err}
	}
	defer app.Close()

	server := &http.Server{
		Handler:           app,
		ReadHeaderTimeout: config.Patience,
		IdleTimeout:       config.Patience,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(slog.Default().Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	fmt.Println(phrase.Say("Shufflescope is at {{.address}}{{.fragment}}", "address", urlOf(listener), "fragment", at.fragment))
	if at.browse {
		go browser.OpenURL(urlOf(listener) + at.fragment) // without a browser, the printed URL will do
	}
	slog.Info("listening", "address", listener.Addr().String(), "workers", config.Workers, "slowWorkers", config.SlowWorkers)

	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	slog.Info("stopping")
	ctx, cancel := context.WithTimeout(context.Background(), stopWithin)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		return server.Close()
	}
	return nil
}

// listenOn moves to a free port only if the user has asked for none.
func listenOn(address string) (net.Listener, error) {
	if address == "" {
		if listener, err := net.Listen("tcp", defaultListen); err == nil {
			return listener, nil
		}
		address = "127.0.0.1:0"
	}
	if _, err := strconv.Atoi(address); err == nil {
		address = "127.0.0.1:" + address
	}
	listener, err := net.Listen("tcp", address)
	if _, malformed := errors.AsType[*net.AddrError](err); malformed {
		return nil, wrongUsage("--listen needs HOST:PORT, such as {{.defaultListen}}, not {{quote .address}}", "defaultListen", defaultListen, "address", address)
	}
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, phrase.Error("{{.address}} is in use: stop what listens there, or choose another port with --listen", "address", address)
	}
	return listener, err
}

func urlOf(listener net.Listener) string {
	address := listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d/", address.Port)
	}
	return "http://" + address.String() + "/"
}
