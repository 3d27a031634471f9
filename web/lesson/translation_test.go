package lesson

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"shufflescope/engine"
)

const (
	inEnglish = "---\ntitle: Slices\nquestion: How many?\n---\nSix numbers.\n\n## predict job/0\nHow many?\n\n- [x] {{ count(slices, 'task') }}\n- [ ] Nine\n\n## at job/0/end\nDone.\n<!-- claim tasks == slices -->\n"
	inChinese = "---\ntitle: 切片\nquestion: 多少？\n---\n六个数。\n\n另起一段。\n\n## predict job/0\n多少？\n\n- [x] {{ count(slices, '个任务') }}\n- [ ] 九个\n\n## at job/0/end\n完成。\n<!-- claim tasks == slices -->\n"
)

func translated(texts map[string]string) (Lesson, *Problem) {
	folder := fstest.MapFS{"program.py": {Data: []byte(program)}}
	for name, text := range texts {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return Read(folder, "slices")
}

func TestATranslationsPagesHaveTheNamesOfTheOriginals(t *testing.T) {
	l, _ := translated(map[string]string{"lesson.md": inEnglish, "lesson.zh.md": inChinese})
	english, _ := l.In("en").Tell(t.Context(), l.Workspace, engine.DefaultLimits())
	chinese, _ := l.In("zh").Tell(t.Context(), l.Workspace, engine.DefaultLimits())
	if asked := chinese.Pages[1]; asked.Line != english.Pages[1].Line || asked.Options[0].HTML != "2 个任务" || l.In("zh").Title != "切片" {
		t.Errorf("the prediction is %+v", asked)
	}
}

func TestALessonMayBeInOneLanguageOnly(t *testing.T) {
	for name, text := range map[string]string{"lesson.md": inEnglish, "lesson.zh.md": inChinese} {
		l, problem := translated(map[string]string{name: text})
		if problem != nil || l.In("en").Text != text || l.In("zh").Text != text {
			t.Errorf("with only %s: %v", name, problem)
		}
	}
}

func TestATranslationMayChangeOnlyTheWords(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"title:", "cores: 2\ntitle:", "lesson.zh.md:1: only title"},
		{"job/0/end", "job/0/stages", "lesson.zh.md:15: this section needs"},
		{"tasks == slices", "tasks > 0", "lesson.zh.md:15: this section needs"},
		{"- [ ] 九", "- [x] 九", "lesson.zh.md:9: this section needs"},
		{"slices -->\n", "slices -->\n## try\n", "lesson.zh.md:18: lesson.md has no such section"},
		{"完成", "{{ tsks }}", "lesson.zh.md:16: NameError"},
		{"九个", "2 个任务", "lesson.zh.md:9: two options read the same"},
	} {
		l, problem := translated(map[string]string{"lesson.md": inEnglish, "lesson.zh.md": strings.Replace(inChinese, c.from, c.to, 1)})
		if problem == nil {
			problem = &append(l.Check(t.Context(), engine.DefaultLimits(), time.Minute), Problem{})[0]
		}
		if !strings.Contains(problem.Error(), c.want) {
			t.Errorf("with %q: got %q, want %q", c.to, problem, c.want)
		}
	}
}
