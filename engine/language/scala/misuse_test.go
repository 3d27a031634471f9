package scala_test

import (
	"math/rand/v2"
	"runtime/debug"
	"strings"
	"testing"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/value"
)

const samples = `1; -2; 0; 3L; 2.5; 'c'; true; ""; "a,b"; null; (); (1, "a"); (1, 2, 3); Nil; List(1, 2); List((1, 2)); List(List(1), Nil); List(Tuple1(1)); Array(1.5); 1 to 3; 3 to 1
Some(1); None; Set(1); Map(1 -> 2); Iterator(1, 2); (x: Any) => x; (x: Any) => true; (a: Any, b: Any) => a; BigDecimal(1); BigInt(2); "(a)".r; "(a)".r.findFirstMatchIn("a").get
collection.mutable.ListBuffer(1); collection.mutable.Queue(1); collection.mutable.Map(1 -> 2); collection.mutable.Set(1); collection.immutable.TreeSet(1); new java.util.HashMap[Int, Int]
new StringBuilder; util.Try(1); Left(1); Ordering.Int; new util.Random(1); new Exception; java.sql.Date.valueOf("2020-01-02"); java.time.LocalDate.now(); new java.text.SimpleDateFormat("y")
List; Array; Map; Iterator; Range; math; String; Integer; Character; Ordering; Predef; Tuple2; BigDecimal; Some; java.util.Arrays; System`

// A method of the library that is given the wrong things fails with an error, and never with a crash of ours.
func TestMisuseOfTheLibraryIsAnError(t *testing.T) {
	c, random := newConsole(t, t.Context()), rand.New(rand.NewPCG(1, 2))
	var pool []scala.Value
	c.OnAssign = func(_ string, v scala.Value) { pool = append(pool, v) }
	for sample := range strings.SplitSeq(strings.ReplaceAll(samples, "\n", "; "), "; ") {
		if err := c.run("val sample = " + sample); err != nil {
			t.Fatal(sample, err)
		}
	}
	c.OnAssign = func(string, scala.Value) {}
	for _, receiver := range pool {
		for _, name := range scala.ClassOf(receiver).Members() {
			func() {
				var args []scala.Value
				defer func() {
					if bug := recover(); bug != nil {
						t.Errorf("%s.%s%s: %v\n%s", c.Literal(receiver, 30), name, c.Literal(value.Tuple(args), 60), bug, debug.Stack())
					}
				}()
				for attempt := range 60 {
					args = value.Tabulated(min(attempt, 1+attempt%2+attempt/50), func(int) scala.Value { return value.Copy(pool[random.IntN(len(pool))]) })
					_ = c.Try(func() { c.Literal(c.CallMethod(value.Copy(receiver), name, args...), 100) })
				}
			}()
		}
	}
}
