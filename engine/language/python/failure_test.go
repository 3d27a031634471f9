package python_test

import (
	"context"
	"io/fs"
	"strings"
	"testing"
	"time"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

type folder map[string][]byte

func (f folder) Exists(path string) bool { return f[path] != nil }

func (f folder) Write(path string, data []byte) error {
	f[path] = append([]byte{}, data...)
	return nil
}

func (f folder) Read(path string) ([]byte, error) {
	if !f.Exists(path) {
		return nil, fs.ErrNotExist
	}
	return f[path], nil
}

func run(ctx context.Context, source string) (string, *python.Error) {
	var output strings.Builder
	in := python.New(ctx, python.Config{Stdout: &output, Files: folder{"crlf.txt": []byte("é,1\r\nb,2\r\n"), "latin.txt": {0xe9}}})
	defer in.Close()
	err := in.Run(source)
	return output.String(), err
}

func checkFailures(t *testing.T, kind value.Kind, wanted map[string]string) {
	t.Helper()
	for source, want := range wanted {
		if _, err := run(t.Context(), source); err == nil || err.Kind != kind || !strings.Contains(err.Error()+" "+err.Hint, want) {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
}

func TestMistakesHaveALineAndANextStep(t *testing.T) {
	checkFailures(t, value.KindProgram, map[string]string{
		"total = 1\nprint(totl)":                       "line 2: NameError: name 'totl' is not defined Did you mean 'total'?",
		"def f(x):\n  return 1 / x\n\nf(0)":            "line 2: ZeroDivisionError",
		"x = ('a'\n  .strip()\n  .uper())":             "line 3: AttributeError: 'str' object has no attribute 'uper' Did you mean 'upper'?",
		"def g():\n  yield 1\n  yield [][0]\nsum(g())": "line 3: IndexError",
		"def g():\n  yield 'a'\nsum(g())":              "line 3: TypeError",
		"[].sort().reverse()":                          "return None",
		"'3' + 4":                                      "int(…)",
		"def f(n): return f(n)\nf(1)":                  "line 1: RecursionError: maximum recursion depth exceeded Check that",
		"print(1)\nprint 'a'":                          "Python 2",
		"(lambda k, v: k)((1, 2))":                     "arrives as one argument",
		"xrange(3)":                                    "Python 2",
		"{}.iteritems()":                               "Python 2",
		"print >>None, 'a'":                            "Python 2",
		"open('gone.txt')":                             "FileNotFoundError: [Errno 2] No such file or directory: 'gone.txt'",
		"open('latin.txt').read()":                     "UnicodeDecodeError",
		"exit(2)":                                      "SystemExit: 2",
	})
}

func TestWhatIsMissingIsNamed(t *testing.T) {
	checkFailures(t, value.KindUnsupported, map[string]string{
		"\nimport pandas as pd":                   "line 2: Shufflescope does not support the module pandas",
		"try:\n  eval('1')\nexcept:\n  pass":      "line 2: Shufflescope does not support the built-in eval",
		"x = 1\nasync def f(): pass":              "line 2: Shufflescope does not support async",
		"(-8) ** 0.5":                             "complex numbers",
		"1j":                                      "complex numbers",
		"input()":                                 "input()",
		"class A(dict): pass\nA()":                "line 2: Shufflescope does not support classes that derive from dict",
		"class A(metaclass=type): pass":           "metaclass=",
		"class A:\n  def __del__(self): pass":     "the method __del__",
		"open('a', 'w', encoding='utf-16')":       "encoding utf-16",
		"try: pass\nexcept* ValueError: print(1)": "line 2: Shufflescope does not support exception groups",
	})
}

func TestWhatIsTooLargeIsRefused(t *testing.T) {
	checkFailures(t, value.KindLimit, map[string]string{
		"[0] * 10**12":                         "20000000 items",
		"list(range(1 << 40))":                 "20000000 items",
		"a, *b = range(1 << 40)":               "20000000 items",
		"try: 'ab' * 2**62\nexcept: pass":      "256 MB",
		"'a'.ljust(10**12)":                    "256 MB",
		"f'{1:{10**12}}'":                      "256 MB",
		"10 ** 10 ** 10":                       "bits",
		"1 << 10**30":                          "bits",
		"n = 2\nwhile True: n *= n":            "bits",
		"pow(2, 1 << 99999, 3)":                "bits",
		"a = []\nb = [a]\na.append(b)\na == b": "nested more than 1000 deep",
	})
}

func TestEndlessWorkStopsWithItsContext(t *testing.T) {
	const doubled = "a = b = (1,)\nfor _ in range(99): a, b = (a, a), (b, b)\n"
	for _, source := range []string{
		"while True: pass",
		"while True:\n  try: 1 / 0\n  except BaseException: continue",
		"try:\n  while True: pass\nfinally:\n  while True: pass",
		"max(range(1 << 40))",
		"sum(iter(int, 1))",
		"all(n >= 0 for n in range(1 << 40))",
		"[n for n in range(1 << 40) if n < 0]",
		"'a' in iter(int, 1)",
		"def f():\n  while True: yield 1\nfor _ in zip(f(), f()): pass",
		"def f(n): return n and f(n - 1) + f(n - 1)\nf(99)",
		"def f():\n  try: f()\n  except RecursionError: f()\nf()",
		doubled + "a == b",
		doubled + "{a: 1}",
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		if _, err := run(ctx, source); err == nil || err.Kind != value.KindLimit || err.Span.Line == 0 {
			t.Errorf("%q: got %v, want a limit with its line", source, err)
		}
		cancel()
	}
}

func TestOutput(t *testing.T) {
	for source, want := range map[string]string{
		"1\n2\n":                   "2\n",
		"'a'\n'b';":                "",
		"%matplotlib inline\nNone": "",
		"print(1)\nexit()\n2":      "1\n",
		"\ufeffif 1:\r\n\tprint('''a\r\nb''')\r\n":                                                             "a\nb\n",
		"list(open('crlf.txt')), open('crlf.txt', newline='').readlines()":                                     `(['é,1\n', 'b,2\n'], ['é,1\r\n', 'b,2\r\n'])` + "\n",
		"f = open('crlf.txt')\nf.read(2), f.readline(), next(f), f.read()":                                     `('é,', '1\n', 'b,2\n', '')` + "\n",
		"open('latin.txt', encoding='latin-1').read(), open('latin.txt', 'rb').read()":                         `('é', b'\xe9')` + "\n",
		"for mode in 'wwa':\n  with open('out', mode) as f: print(mode, file=f)\nopen('out').read(), f.closed": `('w\na\n', True)` + "\n",
	} {
		if got, err := run(t.Context(), source); got != want || err != nil {
			t.Errorf("%q: got %q and %v, want %q", source, got, err, want)
		}
	}
}

// FuzzRun checks that any program ends well or with an exception, and never with a panic of Go's.
func FuzzRun(f *testing.F) {
	for _, transcript := range transcripts(f) {
		examples := examplePattern.FindAllString(transcript, 150)
		for i := range examples {
			f.Add(promptPattern.ReplaceAllString(strings.Join(examples[max(i-1, 0):i+1], ""), ""))
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		defer cancel()
		if _, err := run(ctx, source); err != nil && err.Span.To > len(source) {
			t.Errorf("%v is outside the program", err)
		}
	})
}
