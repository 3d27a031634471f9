package edit

import "testing"

func TestTheLargestSizeIsMadeSmaller(t *testing.T) {
	for program, want := range map[string]string{
		"spark.range(0, 50_000_000, 1, 800).filter('id % 999999999 = 0')": "spark.range(0, 1_000_000, 1, 800).filter('id % 999999999 = 0')",
		"# range(10**12)\nn = 10 ** 6\nrange(n)\nrange(500)":              "# range(10**12)\nn = 100_000\nrange(n)\nrange(500)",
		"rows = int(2e9)  # knob 1..99999999999\nspark.range(rows)":       "rows = int(1000000)  # knob 1..99999999999\nspark.range(rows)",
		"sc.parallelize(1L to 3000000L)":                                  "sc.parallelize(1L to 300000L)",
		"SELECT * FROM RANGE(40000) a, RANGE(300) b":                      "SELECT * FROM RANGE(4000) a, RANGE(300) b",
		"while True: range(inf, 12)":                                      "",
	} {
		got := ""
		if smaller := Smaller(program); smaller != nil {
			got = program[:smaller.Span.From] + smaller.To + program[smaller.Span.To:]
		}
		if got != want {
			t.Errorf("%q becomes %q", program, got)
		}
	}
}
