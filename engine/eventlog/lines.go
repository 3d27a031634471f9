package eventlog

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

const (
	maxEventBytes = 48 << 20
	// A file with more unreadable lines than this is not taken for a log.
	maxDamaged = 1000
)

var errNoLog = phrase.Error("this is not a Spark event log: Spark writes one into spark.eventLog.dir when spark.eventLog.enabled is true")

// ErrTooLarge is wrapped by the refusal of a log that expands past the limit.
var ErrTooLarge = phrase.Error("this log expands past the limit")

// reader builds an Application from its events.
type reader struct {
	app             *Application
	maxBytes, bytes int64
	sequence        int
	damaged         int
	ended, cut      bool
	// These are of the last of Databricks' files.
	nextRollover int
	context      int64

	running   map[int]*Job
	jobsOf    map[int][]*Job
	queries   map[int]*Query
	executors map[string]int32
	texts     texts
	// By id: stages that no job claims, jobs that only end, and queries whose end does not say how they ended.
	jobless, unstarted, unjudged map[int]bool
}

func newReader(maxBytes int64) *reader {
	return &reader{
		app:      &Application{Stages: map[int]*Stage{}, RDDs: map[int]*RDD{}, Metrics: map[int64]Metric{}},
		maxBytes: maxBytes,
		running:  map[int]*Job{}, jobsOf: map[int][]*Job{}, queries: map[int]*Query{}, executors: map[string]int32{},
		jobless: map[int]bool{}, unstarted: map[int]bool{}, unjudged: map[int]bool{},
	}
}

const sqlEvent = "org.apache.spark.sql.execution.ui.SparkListener"

// handlers has the events that are read. All others are passed over.
var handlers = map[string]func(*reader, []byte) error{
	"SparkListenerLogStart":                 decoded((*reader).logStarted),
	"DBCEventLoggingListenerMetadata":       decoded((*reader).rolledOver),
	"SparkListenerApplicationStart":         decoded((*reader).applicationStarted),
	"SparkListenerApplicationEnd":           decoded((*reader).applicationEnded),
	"SparkListenerEnvironmentUpdate":        decoded((*reader).environmentUpdated),
	"SparkListenerExecutorAdded":            decoded((*reader).executorAdded),
	"SparkListenerExecutorRemoved":          decoded((*reader).executorRemoved),
	"SparkListenerJobStart":                 decoded((*reader).jobStarted),
	"SparkListenerJobEnd":                   decoded((*reader).jobEnded),
	"SparkListenerStageSubmitted":           decoded((*reader).stageSubmitted),
	"SparkListenerStageCompleted":           decoded((*reader).stageCompleted),
	"SparkListenerTaskEnd":                  decoded((*reader).taskEnded),
	sqlEvent + "SQLExecutionStart":          decoded((*reader).queryStarted),
	sqlEvent + "SQLAdaptiveExecutionUpdate": decoded((*reader).planUpdated),
	sqlEvent + "SQLExecutionEnd":            decoded((*reader).queryEnded),
	sqlEvent + "DriverAccumUpdates":         decoded((*reader).driverMeasured),
}

var lenient = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

func decoded[E any](handle func(*reader, *E)) func(*reader, []byte) error {
	return func(r *reader, line []byte) error {
		var event E
		err := json.Unmarshal(line, &event, lenient)
		if err == nil {
			handle(r, &event)
		}
		return err
	}
}

// eventName does without decoding where the line starts as Spark writes it.
func eventName(line []byte) []byte {
	if rest, ok := bytes.CutPrefix(line, []byte(`{"Event":"`)); ok {
		name, _, _ := bytes.Cut(rest, []byte(`"`))
		return name
	}
	var event struct{ Event string }
	_ = json.Unmarshal(line, &event, lenient) // a damaged line has no name
	return []byte(event.Event)
}

func (r *reader) readLines(stream *bufio.Reader) error {
	if head, _ := stream.Peek(3); string(head) == "\uFEFF" {
		_, _ = stream.Discard(3)
	}
	if head, _ := stream.Peek(4096); r.sequence == 0 && len(head) > 0 && !bytes.Contains(head, []byte(`"Event"`)) {
		return errNoLog
	}
	var long []byte
	for {
		line, err := r.nextLine(stream, &long)
		if r.bytes > r.maxBytes {
			return r.tooLarge()
		}
		if line = bytes.TrimSpace(line); len(line) > 0 && !r.readEvent(line) {
			switch {
			case err == nil && r.sequence == 0, r.damaged > maxDamaged+r.sequence:
				return errNoLog
			case err == nil:
				r.damaged++
			default:
				r.cut = true
			}
		}
		if err != nil {
			// A codec's error means that its stream stops short, as it does while Spark still writes.
			r.cut = r.cut || err != io.EOF
			return nil
		}
	}
}

// nextLine cuts a line off at maxEventBytes, which makes it count as damaged.
func (r *reader) nextLine(stream *bufio.Reader, long *[]byte) ([]byte, error) {
	*long = (*long)[:0]
	for {
		piece, err := stream.ReadSlice('\n')
		r.bytes += int64(len(piece))
		if err != bufio.ErrBufferFull && len(*long) == 0 {
			return piece, err
		}
		if len(*long) < maxEventBytes {
			*long = append(*long, piece...)
		}
		if err != bufio.ErrBufferFull || r.bytes > r.maxBytes {
			return *long, err
		}
	}
}

func (r *reader) readEvent(line []byte) bool {
	if !bytes.HasSuffix(line, []byte("}")) {
		return false
	}
	name := eventName(line)
	if handle := handlers[string(name)]; len(name) == 0 || handle != nil && handle(r, line) != nil {
		return false
	}
	r.sequence++
	return true
}

func (r *reader) tooLarge() error {
	return fmt.Errorf("%w of %s", ErrTooLarge, value.Size(int(r.maxBytes)))
}

func (r *reader) note(note phrase.Phrase, args ...any) {
	text := note.With(args...)
	if !slices.Contains(r.app.Notes, text) {
		r.app.Notes = append(r.app.Notes, text)
	}
}

func (r *reader) finish(err error) (*Application, error) {
	switch {
	case err != nil:
		return nil, err
	case r.sequence == 0 && r.cut:
		return nil, phrase.Error("this log is cut off before its first whole event")
	case r.sequence == 0:
		return nil, phrase.Error("this is empty, and so no Spark event log: if the application has just started, wait for its first job")
	case r.app.SparkVersion == "" && len(r.app.Jobs)+len(r.jobless) == 0:
		return nil, errNoLog
	case !r.ended && r.cut:
		r.note("This log is cut off: the application was still running, or the file is incomplete. Everything up to the cut is shown.")
	case !r.ended:
		r.note("This log is cut off before the application's end: it was still running, or was killed. Everything up to the cut is shown.")
	case r.cut:
		r.note("A part of this log is cut off, and its events are missing.")
	}
	if r.damaged > 0 {
		r.note("Lines that are damaged or over {{.maxEventBytes}} MB were passed over: {{.damaged}}.", "maxEventBytes", maxEventBytes>>20, "damaged", r.damaged)
	}
	r.judgeQueries()
	r.closeGaps()
	return r.app, nil
}
