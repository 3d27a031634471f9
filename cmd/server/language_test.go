package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheCommandLineSpeaksAsAskedButForJSON(t *testing.T) {
	program := write(t.TempDir(), "p.py", "import sys\nprint(sc.parallelize([1]).count(), sys.argv[1:])\nsc.paralelize([])\n")
	shufflescope(t, "run", "--lang", "zh", program).want(1, "AttributeError", "第 3 行")
	shufflescope(t, "--lang", "zh", "run", "--help").want(0, "用法")
	shufflescope(t, "run", "--lang=xx", program).want(2, "en and zh")
	if got := shufflescope(t, "run", program, "--lang", "zh").want(1, "line 3"); !strings.Contains(got.stdout, "['--lang', 'zh']") {
		t.Errorf("the program's own flag gave %q", got.stdout)
	}
	if english, chinese := shufflescope(t, "run", "--json", program), shufflescope(t, "run", "--json", "--lang", "zh", program); english.stdout != chinese.stdout {
		t.Errorf("--json printed %s", chinese.stdout)
	}

	folder := t.TempDir()
	command := commandFor(t, "run", "--steps", "--slides", folder, threeStages+".py")
	command.Env = append(command.Env, "LC_ALL=zh_CN.UTF-8")
	if steps := string(must(command.Output())); !strings.Contains(steps, "分区") {
		t.Errorf("in a Chinese locale, the steps are %.200s", steps)
	}
	if slide := string(must(os.ReadFile(filepath.Join(folder, "002.svg")))); !strings.Contains(slide, "data:font/woff2") {
		t.Error("the slide has no Chinese font")
	}
}

func TestAFullWidthSignInCodeGetsAHint(t *testing.T) {
	for name, program := range map[string]string{"p.py": "print(1，2)", "p.scala": "println（1）", "p.sql": "SELECT 1；"} {
		shufflescope(t, "run", write(t.TempDir(), name, program)).want(1, "full-width sign")
	}
}
