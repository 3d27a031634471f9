package library

import (
	"fmt"
	"strings"
	"time"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/value"
)

// Now reads the virtual clock, which each reading moves on a little.
func Now(in *scala.Interpreter) time.Time {
	in.Note(value.ClockIsSimulated)
	in.Elapsed += time.Millisecond
	return value.ClockStart.Add(in.Elapsed)
}

func init() {
	system, sys := scala.NewObject("java.lang.System"), scala.NewObject("scala.sys")
	console, out, err := scala.NewObject("scala.Console"), scala.NewObject("java.io.PrintStream"), scala.NewObject("java.io.ErrorStream")
	definePrinting(console, stdout)
	definePrinting(out, stdout)
	definePrinting(err, stderr)
	// The standard input is empty, so a program that waits for a key goes on.
	input := scala.NewObject("scala.io.StdIn")
	for _, class := range []*scala.Class{system, console} {
		class.Val("out: PrintStream$", out.Singleton())
		class.Val("err: ErrorStream$", err.Singleton())
		class.Val("in: StdIn$", input.Singleton())
	}
	input.Def("readInt, readLong, readDouble, readFloat, readChar(): Nothing", func(call) Value {
		panic(scala.Unsupported("reading from the keyboard").WithHint("Put the value in a val, perhaps with a knob."))
	})
	input.Val("read(): Int", integer(-1))
	input.Val("readLine(prompt: _*): String", nil)
	exit := func(c call) Value {
		if c.Int(0) != 0 {
			panic(value.Errorf("SystemExit", "the program ended itself with status %d", c.Int(0)).WithHint("If it wants arguments, give it some."))
		}
		return c.In.Exit()
	}
	system.Def("exit(status: Int): Nothing", exit)
	sys.Def("exit(status: Int = 0): Nothing", exit)
	sys.Def("error(message: String): Nothing", func(c call) Value { panic(value.Errorf("RuntimeException", "%s", c.Str(0))) })
	sys.Def("env: immutable.Map[String, String]", func(call) Value { return scala.NewTable(scala.MapClass) })
	system.Val("getenv(name: String): String", nil)
	system.Val("lineSeparator: String", "\n")
	system.Def("currentTimeMillis(): Long", func(c call) Value { return jvm.Long(Now(c.In).UnixMilli()) })
	system.Def("nanoTime(): Long", func(c call) Value { return jvm.Long(Now(c.In).Sub(value.ClockStart)) })
	properties := func(c call) map[string]Value {
		return scala.PerRun(c.In, system, func() map[string]Value {
			return map[string]Value{"line.separator": "\n", "file.separator": "/", "user.dir": "."}
		})
	}
	system.Def("getProperty(key: String, default: String = null): String", func(c call) Value {
		if v, isSet := properties(c)[c.Str(0)]; isSet {
			return v
		}
		return c.Args[1]
	})
	system.Def("setProperty(key: String, value: String): Unit", func(c call) Value {
		c.In.OnProperty(c.Str(0), c.Str(1))
		properties(c)[c.Str(0)] = c.Args[1]
		return scala.Unit
	})
	scala.NewObject("java.lang.Thread").Def("sleep(millis: Long): Unit", func(c call) Value {
		pause := time.Duration(min(c.Long(0), 1<<40)) * time.Millisecond
		c.In.Elapsed += pause
		c.In.OnSleep(pause)
		return scala.Unit
	})
	defineSource()
	defineLogging()
}

// source is a file's text.
type source struct{ text string }

var sourceClass = scala.NewClass("scala.io.Source").Alias("scala.io.BufferedSource")

func (*source) Class() *scala.Class { return sourceClass }

func defineSource() {
	sourceClass.Companion().Def("fromString(text: String): Source", func(c call) Value { return &source{c.Str(0)} })
	sourceClass.Companion().Def("fromFile(name: String, charset: String = ()): Source", func(c call) Value {
		checkUTF8(c, 1)
		data, err := c.In.ReadFile(c.Str(0))
		if err != nil {
			panic(&value.Exception{Class: "FileNotFoundException", Message: c.Str(0) + " (No such file or directory)", Cause: err})
		}
		return &source{string(data)}
	})
	scala.Def(sourceClass, "getLines(): Iterator[String]", func(s *source, c call) Value { return linesOf(c.In, s.text) })
	scala.Def(sourceClass, "mkString: String", func(s *source, _ call) Value { return s.text })
	sourceClass.Def("close(): Unit", scala.Nothing)
}

// defineLogging accepts the lines with which most programs quiet Spark. What they log goes to the standard error.
func defineLogging() {
	logger := scala.NewClass("org.apache.log4j.Logger").Alias("org.apache.log4j.LogManager", "org.apache.logging.log4j.Logger",
		"org.apache.logging.log4j.LogManager", "org.slf4j.Logger", "org.slf4j.LoggerFactory")
	logger.Companion().Val("getLogger, getRootLogger(name: _ = null): Logger", scala.Header{Of: logger})
	logger.Def("setLevel(level: _): Unit", scala.Nothing)
	logger.Def("trace, debug(message: _*): Unit", scala.Nothing)
	logger.Def("info, warn, error, fatal(message: _*): Unit", func(c call) Value {
		fmt.Fprintln(c.In.Stderr, strings.ToUpper(c.Name()), joined(c.In, c.Args[0], "", " ", ""))
		return scala.Unit
	})
	logging := scala.NewClass("org.apache.spark.internal.Logging").Open()
	logging.Val("log: Logger", scala.Header{Of: logger})
	for name, level := range map[string]string{"logDebug": "debug", "logInfo": "info", "logWarning": "warn", "logError": "error"} {
		logging.Def(name+"(message: _): Unit", func(c call) Value { return c.In.CallMethod(scala.Header{Of: logger}, level, c.Args[0]) })
	}
	level := scala.NewObject("org.apache.log4j.Level").Alias("org.apache.logging.log4j.Level")
	level.Def("ALL, TRACE, DEBUG, INFO, WARN, ERROR, FATAL, OFF: String", func(c call) Value { return c.Name() })
}
