package lesson

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"
)

func withImages(files fstest.MapFS) fstest.MapFS {
	var drawn bytes.Buffer
	_ = png.Encode(&drawn, image.NewGray(image.Rect(0, 0, 40, 40)))
	for name, data := range map[string]string{
		"a b.png": drawn.String(), "cut.png": drawn.String()[:50], "2.svg": `<svg xmlns="http://www.w3.org/2000/svg"/>`, "page.svg": "<html></html>",
	} {
		files["slices/images/"+name] = &fstest.MapFile{Data: []byte(data)}
	}
	return files
}

func TestCheckFindsSlipsThatWouldReachTheLearner(t *testing.T) {
	const sound = "![a](images/a%20b.png) ![b](./images/2.svg) `![c]` [x](y) {{ {1: {2: 3} }[1][2] }} <!-- note -->"
	if got := check(t, withImages(folder(strings.Replace(text, "Six numbers.", sound, 1), program))); got != "[]" {
		t.Fatal(got)
	}
	for _, c := range []struct{ old, new, want string }{
		{"question:", "faults:\n- {kind: lose-executor}\n- {kind: lose-executor, job: 7}\nquestion:", "5: this fault never strikes"},
		{"question:", "faults: [{kind: lose-map-output, shuffle: 3}]\nquestion:", "3: this fault never strikes"},
		{"question:", "faults: [{kind: fail-task}]\nquestion:", "3: this fault never strikes"},
		{"Six numbers.", "Six {{ slices numbers.", "5: this {{ is never closed"},
		{"Turn the knob.", "Turn {{ slices }.", "20: this {{ is never closed"},
		{"Turn the knob.", "Turn { slices }}.", "20: this }} closes nothing"},
		{"- [ ] 6", "- [] 6", "11: write an option as"},
		{"- [ ] 6", "- [ ] 6\n- [] 7", "12: write an option as"},
		{"- [ ] 6", "- [ ] 6\n-[ ] 7", "12: write an option as"},
		{"- [ ] 6", "- [ ] 6\n  - [ x] 7", "12: write an option as"},
		{"Turn the knob.", "- [x] this", "20: an option belongs under"},
		{"## at job", "##at job", "15: a section's heading starts"},
		{"## at job", "### at job", "15: a section's heading starts"},
		{"slices -->", "slices --> Yes.", "17: write a claim on one line"},
		{"Turn the knob.", "<!-- later", "20: this <!-- is never closed"},
		{"Six numbers.", "```", "5: this ``` is never closed"},
		{"Turn the knob.", "Look.\n![a](images/none.png)", "21: the lesson's folder has no image images/none.png"},
		{"Turn the knob.", "![a](images/{{ slices }}.svg)", "20: the lesson's folder has no image images/1.svg (with slices = 1)"},
		{"Turn the knob.", "![a](images/cut.png)", "20: images/cut.png is damaged"},
		{"Turn the knob.", "![a](images/page.svg)", "20: images/page.svg is damaged"},
		{"Turn the knob.", "![a](images/a b.png)", "20: write an image as"},
		{"Turn the knob.", "![a](https://example.org/a.png)", "20: the page loads no image from another site"},
		{"Turn the knob.", `<img src="images/2.svg">`, "20: raw HTML is not shown"},
	} {
		got := check(t, withImages(folder(strings.Replace(text, c.old, c.new, 1), program)))
		if !strings.Contains(got, "slices/lesson.md:"+c.want) || strings.Contains(got, "lesson.md:4:") {
			t.Errorf("with %q: got %s, want %s", c.new, got, c.want)
		}
	}
}

func TestNoControlAloneMaySolveAChallenge(t *testing.T) {
	for _, c := range []struct{ goal, program, want string }{
		{"shuffled < 9", "sc.parallelize([(1, 1)] * 9, 1).groupByKey().count()", "in the pyspark runtime:"},
		{"tasks == 2", "sc.parallelize([1]).count()", "with cores = 2"},
		{"tasks == 4", program, "with slices = 4"},
		{"output != original.output", "import random\nprint(random.random())", "with seed = 1"},
	} {
		files := folder(top+"## goal "+c.goal+"\nDo it.\n", c.program)
		files["slices/solution.py"] = &fstest.MapFile{Data: []byte("print(1)")}
		if got := check(t, files); !strings.Contains(got, "lesson.md:5: the unedited program meets every goal") || !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s", c.goal, got)
		}
	}
}

func TestWhatElseLiesInTheFoldersIsLeftAlone(t *testing.T) {
	files := folder(text, program)
	for _, name := range []string{
		"images/logo.png", "README.md", ".ipynb_checkpoints/lesson-checkpoint.md", "slices/.ipynb_checkpoints/program-checkpoint.py",
		"slices/data/.ipynb_checkpoints/a-checkpoint.txt", "slices/data/.DS_Store", "slices/data/._a.txt", "slices/data/a.txt",
	} {
		files[name] = &fstest.MapFile{}
	}
	course, problems := Load(files)
	if len(problems) > 0 || len(course) != 1 || len(course[0].Workspace.Files) != 1 {
		t.Errorf("got %+v and %v", course, problems)
	}
}

func TestAnotherEncodingIsReadByItsMarkOrNamed(t *testing.T) {
	accented := strings.Replace(text, "Six numbers", "Café", 1)
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		wide, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(accented)
		if got := tell(t, wide, program).Pages[0].HTML; got != "<p>Café.</p>" {
			t.Errorf("UTF-16 reads as %s", got)
		}
	}
	unmarked, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(text)
	for want, files := range map[string]fstest.MapFS{
		"lesson.md:5":  folder(strings.Replace(text, "Six", "Caf\xe9", 1), program),
		"lesson.md:1":  folder(unmarked, program),
		"program.py:4": folder(text, program+"# caf\xe9"),
	} {
		if got := check(t, files); !strings.Contains(got, want+": this is not UTF-8") {
			t.Errorf("got %s, want it at %s", got, want)
		}
	}
}

func TestAScalaProgramMustRunTheSameJobs(t *testing.T) {
	const same = "val slices = 2  // knob 1..5\nval numbers = sc.parallelize(0 until 6, slices)\nprintln(numbers.count())\n"
	for _, c := range []struct{ old, new, want string }{
		{"", "", "[]"},
		{"numbers.count()", "numbers.map(_ + 1).count()", "program.scala: this runs other jobs than program.py: (rdds=[0 1] tasks=2 shuffled=0) against (rdds=[0] tasks=2 shuffled=0)"},
		{"1..5", "2..5", "program.scala: this needs the same knobs"},
		{"count()", "cuont()", "program.scala:3: "},
	} {
		files := folder(text, program)
		files["slices/program.scala"] = &fstest.MapFile{Data: []byte(strings.Replace(same, c.old, c.new, 1))}
		if got := check(t, files); !strings.Contains(got, c.want) || c.old == "" && got != "[]" {
			t.Errorf("with %q: got %s, want %s", c.new, got, c.want)
		}
	}
}
