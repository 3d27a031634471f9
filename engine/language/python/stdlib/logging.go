package stdlib

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"shufflescope/engine/language/python"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

var (
	loggerClass       = python.NewClass("logging.Logger")
	handlerClass      = python.NewClass("logging.StreamHandler")
	fileHandlerClass  = python.NewClass("logging.FileHandler", handlerClass)
	logFormatterClass = python.NewClass("logging.Formatter")

	levels = map[string]int64{"NOTSET": 0, "DEBUG": 10, "INFO": 20, "WARN": 30, "WARNING": 30, "ERROR": 40, "CRITICAL": 50, "FATAL": 50}
	// logMethods has the level of each method that logs.
	logMethods = map[string]int64{"debug": 10, "info": 20, "warn": 30, "warning": 30, "error": 40, "exception": 40, "critical": 50, "fatal": 50}
)

const warningLevel = 30

func levelName(level int64) string {
	if level%10 != 0 || level < 0 || level > 50 {
		return fmt.Sprint("Level ", level)
	}
	return [...]string{"NOTSET", "DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"}[level/10]
}

func toLevel(v Value) int64 {
	name, isName := v.(string)
	if !isName {
		return python.ToInt(v)
	}
	level, ok := levels[name]
	if !ok {
		panic(value.ValueError("Unknown level: %s", value.Repr(v)))
	}
	return level
}

// logger is only a name. Each process has its own settings for it, so a task logs as if nothing had been set up.
type logger string

type logSettings struct {
	level    int64
	handlers []*handler
	confined bool
}

const rootLogger logger = "root"

func (logger) Class() *python.Class { return loggerClass }
func (logger) TypeName() string     { return "Logger" }

func (l logger) settings(in *interpreter) *logSettings {
	return python.PerProcess(in, l, func(int64) *logSettings {
		if l == rootLogger {
			return &logSettings{level: warningLevel}
		}
		return &logSettings{}
	})
}

func (l logger) parent() logger {
	return cmp.Or(l[:max(strings.LastIndexByte(string(l), '.'), 0)], rootLogger)
}

func (l logger) effectiveLevel(in *interpreter) int64 {
	for l.settings(in).level == 0 && l != rootLogger {
		l = l.parent()
	}
	return l.settings(in).level
}

func (l logger) handlers(in *interpreter) []*handler {
	if l == rootLogger || l.settings(in).confined {
		return l.settings(in).handlers
	}
	return slices.Concat(l.settings(in).handlers, l.parent().handlers(in))
}

const logParameters = "msg, *args, exc_info=False"

func (l logger) log(c call, level int64, withException bool) {
	in := c.In
	if level < l.effectiveLevel(in) {
		return
	}
	if withException || c.Bool(c.Position("exc_info")) {
		in.Note(phrase.Say("logging writes the message here, but not the traceback."))
	}
	message, args := Value(value.Str(c.Arg("msg"))), c.Arg("args").(value.Tuple)
	if len(args) == 1 && python.ClassOf(args[0]) == python.DictClasses[value.PlainDict] && in.Truth(args[0]) {
		message = in.Binary("%", message, args[0])
	} else if len(args) > 0 {
		if err := in.Try(func() { message = in.Binary("%", message, args) }); err != nil {
			if err.Kind != value.KindProgram {
				panic(err)
			}
			writeTo(in, "stderr", fmt.Sprintf("--- Logging error ---\n%v\nMessage: %s\nArguments: %s\n", err.Exception, value.Repr(message), value.Repr(args)))
			return
		}
	}
	handlers := l.handlers(in)
	if len(handlers) == 0 {
		handlers = []*handler{{stream: standardStream(in, "stderr"), level: warningLevel}}
	}
	for _, h := range handlers {
		if level >= h.level {
			in.CallMethod(h.stream, "write", h.formatter.line(in, l, level, message)+"\n")
		}
	}
}

type handler struct {
	python.Header
	stream    Value
	level     int64
	formatter logFormatter
}

type logFormatter struct{ layout, dateLayout Value }

func (logFormatter) Class() *python.Class { return logFormatterClass }
func (logFormatter) TypeName() string     { return "Formatter" }

func (f logFormatter) line(in *interpreter, l logger, level int64, message Value) string {
	layout, file := as[string](cmp.Or[Value](f.layout, "%(message)s"), "str"), path.Base(in.Name)
	known := map[string]Value{
		"name": string(l), "levelno": level, "levelname": levelName(level), "message": message,
		"lineno": int64(in.Site().Whole.Line), "pathname": in.Name, "filename": file, "module": strings.TrimSuffix(file, extension(file)),
	}
	if strings.Contains(layout, "%(asctime)") {
		now := now(in)
		if known["asctime"] = now.Format(time.DateTime + ",000"); f.dateLayout != nil {
			known["asctime"] = strftime(as[string](f.dateLayout, "str"), now, true)
		}
	}
	attributes := value.NewDict()
	for _, name := range slices.Sorted(maps.Keys(known)) {
		attributes.Set(name, known[name])
	}
	var line Value
	if in.Catch("KeyError", func() { line = in.Binary("%", layout, attributes) }) {
		panic(python.Unsupported("every field in the log format {{.value}}", "value", value.Repr(layout)).WithHint("There are asctime, levelname, name, message, filename and lineno."))
	}
	return line.(string)
}

func loadLogging(_ *interpreter, m *module) {
	for name, level := range levels {
		m.Set(name, level)
	}
	for name, level := range logMethods {
		m.Define(name, logParameters, python.ReturningNone(func(c call) {
			c.In.CallMethod(m, "basicConfig")
			rootLogger.log(c, level, name == "exception")
		}))
	}
	m.Define("getLogger", "name=None", func(c call) Value { return cmp.Or(logger(as[string](argOr(c, 0, ""), "str")), rootLogger) })
	m.Define("getLevelName", "level", func(c call) Value {
		if _, isName := c.Args[0].(string); isName {
			return toLevel(c.Args[0])
		}
		return levelName(c.Int(0))
	})
	m.Define("basicConfig", "*, level=None, format=None, datefmt=None, stream=None, filename=None, filemode='a', encoding=None, handlers=None, force=False", python.ReturningNone(basicConfig))
	export(m, loggerClass, handlerClass, fileHandlerClass, logFormatterClass)
}

func basicConfig(c call) {
	root := rootLogger.settings(c.In)
	if len(root.handlers) > 0 && !c.In.Truth(c.Arg("force")) {
		return
	}
	handlers := c.Arg("handlers")
	if c.Arg("filename") != nil {
		handlers = value.Tuple{c.In.Call(fileHandlerClass, c.Arg("filename"), c.Arg("filemode"), c.Arg("encoding"))}
	} else if handlers == nil {
		handlers = value.Tuple{c.In.Call1(handlerClass, c.Arg("stream"))}
	}
	root.level = toLevel(argOr(c, 0, root.level))
	root.handlers = value.Mapped(c.In.Items(handlers), func(v Value) *handler {
		h := as[*handler](v, "Handler")
		if h.formatter.layout == nil {
			h.formatter = logFormatter{argOr(c, 1, "%(levelname)s:%(name)s:%(message)s"), c.Args[2]}
		}
		return h
	})
}

func init() {
	class := loggerClass
	for name, level := range logMethods {
		python.ProcedureOf(class, name, logParameters, func(l logger, c call) { l.log(c, level, name == "exception") })
	}
	python.ProcedureOf(class, "log", "level, "+logParameters, func(l logger, c call) { l.log(c, c.Int(0), false) })
	python.ProcedureOf(class, "setLevel", "level", func(l logger, c call) { l.settings(c.In).level = toLevel(c.Args[0]) })
	python.ProcedureOf(class, "addHandler", "hdlr", func(l logger, c call) {
		if s, h := l.settings(c.In), as[*handler](c.Args[0], "Handler"); !slices.Contains(s.handlers, h) {
			s.handlers = append(s.handlers, h)
		}
	})
	python.ProcedureOf(class, "removeHandler", "hdlr", func(l logger, c call) {
		l.settings(c.In).handlers = slices.DeleteFunc(l.settings(c.In).handlers, func(h *handler) bool { return h == c.Args[0] })
	})
	python.ProcedureOf(class, "__setattr__", "name, value, /", func(l logger, c call) {
		if c.Str(0) != "propagate" {
			panic(python.Unsupported("setting Logger.{{.text}}", "text", c.Str(0)))
		}
		l.settings(c.In).confined = !c.Bool(1)
	})
	python.MethodOf(class, "getEffectiveLevel", "", func(l logger, c call) Value { return l.effectiveLevel(c.In) })
	python.MethodOf(class, "isEnabledFor", "level", func(l logger, c call) Value { return c.Int(0) >= l.effectiveLevel(c.In) })
	python.MethodOf(class, "hasHandlers", "", func(l logger, c call) Value { return len(l.handlers(c.In)) > 0 })
	python.PropertyOf(class, "name", func(l logger) Value { return string(l) })
	class.Property("level", func(c call) Value { return c.Self.(logger).settings(c.In).level })
	class.Property("handlers", func(c call) Value { return value.TupleOf(c.Self.(logger).settings(c.In).handlers) })
	class.Lacks("addFilter", "getChild", "parent", "disabled", "propagate")

	handlerClass.Constructor("stream=None", func(c call) Value {
		return &handler{Header: python.Header{Type: handlerClass}, stream: argOr(c, 0, standardStream(c.In, "stderr"))}
	})
	fileHandlerClass.Constructor("filename, mode='a', encoding=None", func(c call) Value {
		return &handler{Header: python.Header{Type: fileHandlerClass}, stream: c.In.Call(c.In.Builtin("open"), c.Args[0], c.Args[1], int64(-1), c.Args[2])}
	})
	python.ProcedureOf(handlerClass, "setLevel", "level", func(h *handler, c call) { h.level = toLevel(c.Args[0]) })
	python.ProcedureOf(handlerClass, "setFormatter", "fmt", func(h *handler, c call) { h.formatter = as[logFormatter](c.Args[0], "Formatter") })
	handlerClass.Lacks("addFilter", "flush", "close")
	logFormatterClass.Constructor("fmt=None, datefmt=None", func(c call) Value { return logFormatter{c.Args[0], c.Args[1]} })
}
