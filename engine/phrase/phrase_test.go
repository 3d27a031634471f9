package phrase

import (
	"encoding/json"
	"fmt"
	"testing"
)

func ExamplePhrase_With() {
	const sent Phrase = `Stage {{.stage}} {{word .n "has" "sends"}} {{count .n "task"}}, in {{count .copies "copy" "copies"}}.`
	fmt.Println(sent.With("n", 1, "copies", 0, "stage", 1200))
	fmt.Println(sent.With("stage", "{{.n}}", "n", int64(1200), "copies", 1))
	fmt.Println(List([]int{0, 1, 2}), "/", List([]int{0, 1, 2, 3, 4, 5, 6}))
	// Output:
	// Stage 1200 has 1 task, in 0 copies.
	// Stage {{.n}} sends 1,200 tasks, in 1 copy.
	// 0, 1 and 2 / 0, 1, 2, 3, 4 and 2 more
}

func TestATranslationMayOrderTheGapsItsOwnWay(t *testing.T) {
	const read Phrase = `{{count .tasks "task"}} read {{count .records "record"}}`
	catalog, _ := json.Marshal(map[string]string{read.ID(): `{{count .records "Satz" "Sätze"}} in {{count .tasks "Task"}}`})
	if got := newSpeaker("de", catalog).say(read, []any{"tasks", 1, "records", 1200}); got != "1.200 Sätze in 1 Task" {
		t.Errorf("got %q", got)
	}
}

func TestMatch(t *testing.T) {
	for wishes, want := range map[string]Language{
		"zh-CN,zh;q=0.9,en;q=0.8": "zh", "en-GB,zh;q=0.5": "en", "fr,zh;q=0.5": "zh", "ZH_tw": "zh", "fr": "en", "": "en", "<x>": "en",
	} {
		if got, _ := Match(wishes); got != want {
			t.Errorf("Match(%q) = %q, want %q", wishes, got, want)
		}
	}
}

func TestAnErrorIsWordedForEachReader(t *testing.T) {
	err := Error(listOfTwo, "first", ownName, "last", Error(ownName))
	if english, chinese := err.Error(), Language("zh").Explain(err); english != "English and English" || chinese != "中文 和 中文" {
		t.Errorf("got %q and %q", english, chinese)
	}
}
