package phrase

import (
	"encoding/json"
	"fmt"
	"testing"

	"golang.org/x/text/language"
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
	if got := read.in(newSpeaker(language.German, catalog), []any{"tasks", 1, "records", 1200}); got != "1.200 Sätze in 1 Task" {
		t.Errorf("got %q", got)
	}
}

func TestEveryPhraseInTheCatalogParses(t *testing.T) {
	var catalog map[string]string
	if err := json.Unmarshal(englishCatalog, &catalog); err != nil || len(catalog) == 0 {
		t.Fatal("the catalog is unreadable: ", err)
	}
	for _, text := range catalog {
		if _, err := english().forms.Parse(text, "", ""); err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
}
