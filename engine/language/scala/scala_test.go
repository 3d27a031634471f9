package scala_test

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/language/scala/grammar"
	_ "shufflescope/engine/language/scala/library"
	"shufflescope/engine/value"
)

// What programs print is checked against real Spark, in engine/reference/cases/scala. These are what a recording cannot show.

type console struct {
	*scala.Interpreter
	printed, echoed, noted strings.Builder
}

func newConsole(t *testing.T, ctx context.Context) *console {
	c := &console{}
	c.Interpreter = scala.New(ctx, scala.Config{
		Stdout: &c.printed, Stderr: io.Discard, Echo: &c.echoed, ReadFile: func(string) ([]byte, error) { return nil, fs.ErrNotExist },
		OnAssign: func(string, scala.Value) {}, OnSleep: func(time.Duration) {}, OnProperty: func(string, string) {},
		OnNote: func(text string, _ grammar.Span) { c.noted.WriteString(text) },
	})
	t.Cleanup(c.Close)
	return c
}

func (c *console) run(program string) *scala.Error {
	return c.Run(program, grammar.Span{To: len(program), Line: 1}, false)
}

func TestFailuresHaveTheirLineAndKind(t *testing.T) {
	const wrong, unsupported, limit = value.KindProgram, value.KindUnsupported, value.KindLimit
	for _, c := range []struct {
		program string
		kind    value.Kind
		line    int
		says    string
	}{
		{"val a = 1\nval b = (a + 2\nprintln(b)", wrong, 2, "( is never closed"},
		{"val s = 'one'", wrong, 1, "double quotes"},
		{"\nprintln(“hi”)", wrong, 2, "curly quote"},
		{`"a b".split("\s")`, wrong, 1, "backslash twice"},
		{"val n = 3000000000", wrong, 1, "3000000000L"},
		{"def f(x) = x", wrong, 1, "(x: Int)"},
		{"val total = 1\nprintln(totl)", wrong, 2, "Did you mean 'total'?"},
		{"val b = ArrayBuffer(1)", wrong, 1, "import scala.collection.mutable.ArrayBuffer"},
		{"val n = 1\nn = 2", wrong, 2, "reassignment to val"},
		{"val n = 1\nn += 2", wrong, 2, "reassignment to val"},
		{"val n: Int = 1.5", wrong, 1, "found: Double, required: Int"},
		{"def f(n: Int) = n\nf(\"1\")", wrong, 2, "found: String, required: Int"},
		{"def f(n: Int) = n\nf(1, 2)", wrong, 2, "f(n)"},
		{"List((1, 2)).map((k, v) => k)", wrong, 1, "case (key, value)"},
		{"List(1).fliter(_ > 0)", wrong, 1, "Did you mean 'filter'?"},
		{"case class P(name: String)\nP(\"a\").age", wrong, 2, "age is not a member of P"},
		{"case class P(n: Int)\nList(P(1), P(2)).sorted", wrong, 2, "No implicit Ordering defined for P"},
		{"List(1, 2).map { n =>\n  10 / (n - 2)\n}", wrong, 2, "/ by zero"},
		{"val s: String = null\ns.length", wrong, 2, "null"},
		{"try List(1).fliter(_ > 0) catch { case _: Throwable => 0 }", wrong, 1, "not a member"},
		{"class A extends B\nclass B extends A", wrong, 1, "class type required"},

		{"import breeze.linalg.DenseVector\nprintln(1)\nDenseVector(1.0)", unsupported, 3, "breeze.linalg.DenseVector"},
		{"import breeze.linalg._\nnorm(1)", unsupported, 2, "may be in breeze.linalg"},
		{"object Colour extends Enumeration\nColour", unsupported, 1, "Enumeration"},
		{"List(1).par", unsupported, 1, "par"},
		{"implicit def text(n: Int): String = n.toString", unsupported, 1, "implicit conversions"},
		{"val x = <a/>", unsupported, 1, "XML"},
		{"def total[T](xs: List[T]) = xs.sum\ntotal(List[Double]())", unsupported, 1, "cannot infer"},
		{"def make[T](n: Int) = new Array[T](n)\nmake[Int](1)", unsupported, 1, "cannot infer"},

		{"def f(n: Int): Int = f(n + 1) + 1\nf(0)", limit, 1, "nested more than"},
		{"new Array[Int](2000000000)", limit, 1, "limit"},
		{`"ab" * 1000000000`, limit, 1, "limit"},
		{"val x = " + strings.Repeat("(", 500) + "1" + strings.Repeat(")", 500), limit, 1, "--max-nesting"},
		{"val x = 1" + strings.Repeat(" + 1", 5000), limit, 1, "--max-nesting"},
	} {
		err := newConsole(t, t.Context()).run(c.program)
		if err == nil || err.Kind != c.kind || err.Span.Line != c.line || !strings.Contains(err.Message+" "+err.Hint, c.says) {
			t.Errorf("%.80s\ngave %+v, want kind %d at line %d, saying %q", c.program, err, c.kind, c.line, c.says)
		}
	}
}

func TestEndlessProgramsStopWithTheirContext(t *testing.T) {
	for _, program := range []string{
		"while (true) {}", "Iterator.from(1).size", "(1 to 2000000000).sum", "try { while (true) {} } catch { case _: Throwable => println(1) } finally { println(2) }",
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		c := newConsole(t, ctx)
		if err := c.run(program); err == nil || err.Kind != value.KindLimit || c.printed.Len() > 0 {
			t.Errorf("%s gave %v, and printed %q", program, err, c.printed.String())
		}
		cancel()
	}
}

func TestTheShellAnswersAndItsPromptsAreIgnored(t *testing.T) {
	c := newConsole(t, t.Context())
	err := c.run("scala> val xs = Array(1, 2).\r\n     | map(_ * 1.5)\r\nxs: Array[Double] = Array(1.5, 3.0)\r\n\r\nscala> xs.length\r\nscala> println(res0)\r\nscala> var xs = (res0 + 1L, \"a\")\r\nscala> :quit")
	want := "val xs: Array[Double] = Array(1.5, 3.0)\nval res0: Int = 2\nvar xs: (Long, String) = (3,a)\n"
	if err != nil || c.echoed.String() != want || c.printed.String() != "2\n" || !strings.Contains(c.noted.String(), "1 line without one") {
		t.Errorf("%v: echoed %q, printed %q, noted %q", err, c.echoed.String(), c.printed.String(), c.noted.String())
	}
}

func TestAnApplicationEchoesNothingAndMayWaitOrExit(t *testing.T) {
	c := newConsole(t, t.Context())
	err := c.run("package a.b\nobject M extends App {\n val n = 1\n Thread.sleep(100000000)\n System.in.read()\n println(n)\n sys.exit()\n println(2)\n}")
	if err != nil || c.echoed.Len() > 0 || c.printed.String() != "1\n" || !c.Exited {
		t.Errorf("%v: echoed %q, printed %q", err, c.echoed.String(), c.printed.String())
	}
}

func TestACellSeesWhatEarlierOnesFinished(t *testing.T) {
	c, program, failures := newConsole(t, t.Context()), "", 0
	for _, cell := range []string{"var n = 1\ndef next() = { n += 1; n }\n", "val a = next()\nval b = 1 / 0\n", "val a = oops\n", "println(a, next())\n", "b\n"} {
		part := grammar.Span{From: len(program), To: len(program) + len(cell), Line: 1}
		if program += cell; c.Run(program, part, true) != nil {
			failures++
		}
	}
	if failures != 3 || c.printed.String() != "(2,3)\n" {
		t.Errorf("%d cells failed, and the rest printed %q", failures, c.printed.String())
	}
}

func TestKnobs(t *testing.T) {
	program := "object A extends App {\n  val rows = 10L // knob 1..99: rows\n  val cached = true // knob\n}"
	knobs := scala.Knobs(program, grammar.Span{To: len(program), Line: 1})
	if len(knobs) != 2 || knobs[0].Value != "10" || knobs[0].Max != 99 || knobs[1].Choices[0] != "false" {
		t.Errorf("got %+v", knobs)
	}
}

// Whatever the text, it runs or fails with an error of its own. The seeds are the recorded cases, line by line.
func FuzzRun(f *testing.F) {
	programs, _ := filepath.Glob("../../reference/cases/scala/*.scala")
	for _, name := range programs {
		text, _ := os.ReadFile(name)
		f.Add(string(text))
		for line := range strings.Lines(string(text)) {
			f.Add(line)
		}
	}
	f.Fuzz(func(t *testing.T, program string) {
		ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		defer cancel()
		if err := newConsole(t, ctx).run(program); err != nil && (err.Span.From > err.Span.To || err.Span.To > len(program)) {
			t.Errorf("%v is at %+v, in a text of %d bytes", err, err.Span, len(program))
		}
	})
}
