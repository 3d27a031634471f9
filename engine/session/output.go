package session

import (
	"io"
	"strings"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// promptPrints is how many prints each get an event at once. After that, runs of them are gathered.
const promptPrints = 200

type output struct {
	bytes, prints int
	gathered      strings.Builder
	pending       trace.Printed
}

type stream struct {
	session     *Session
	aside, echo bool
}

// Stdout is the program's standard output.
func (s *Session) Stdout() io.Writer { return stream{session: s} }

// Stderr is the program's standard error.
func (s *Session) Stderr() io.Writer { return stream{session: s, aside: true} }

// Echo is where the value of a bare last expression goes.
func (s *Session) Echo() io.Writer { return stream{session: s, echo: true} }

func (to stream) Write(text []byte) (int, error) {
	s, out := to.session, &to.session.output
	if s.ended {
		return len(text), nil
	}
	out.bytes += len(text)
	if out.bytes > s.MaxOutput {
		panic(value.OverLimit("the program has printed more than the limit of {{.size}} (--max-output)", "size", value.Size(s.MaxOutput)).
			WithHint("Print less, for example with take(10) instead of collect()."))
	}
	inWorker := s.isPySpark() && s.RunningTask() != nil
	printed := trace.Printed{Aside: to.aside || inWorker, Echo: to.echo, Span: s.wholeSite()}
	if printed.Aside != out.pending.Aside || printed.Echo != out.pending.Echo {
		s.flushOutput()
	}
	if out.gathered.Len() == 0 {
		out.pending = printed
	}
	out.gathered.Write(text)
	out.prints++
	if out.prints <= promptPrints {
		s.flushOutput()
	}
	return len(text), nil
}

func (s *Session) flushOutput() {
	if out := &s.output; out.gathered.Len() > 0 {
		out.pending.Text = out.gathered.String()
		out.gathered.Reset()
		s.Sink(out.pending)
	}
}
