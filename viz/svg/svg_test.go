package svg

import (
	"encoding/xml"
	"strings"
	"testing"
)

func TestEscapeLetsNothingPassThatXMLWouldEscape(t *testing.T) {
	texts := []string{"", "\xff", "\ufffe", "\U0001F600"}
	for r := range rune(0x200) {
		texts = append(texts, "a"+string(r)+"b")
	}
	for _, text := range texts {
		var want strings.Builder
		xml.EscapeText(&want, []byte(text))
		if got := Escape(text); got != want.String() {
			t.Errorf("%q became %q, want %q", text, got, want.String())
		}
	}
}

func TestNumbersAreRoundedToATenth(t *testing.T) {
	for x, want := range map[float64]string{12: "12", 11.96: "12", -3.25: "-3.3", 0.44: "0.4", -0.01: "0", 1e20: "100000000000000000000"} {
		if got := Number(x); got != want {
			t.Errorf("%v became %s, want %s", x, got, want)
		}
	}
}

func TestChineseWrapsBetweenCharactersButNotBeforeItsPunctuation(t *testing.T) {
	font := Font{Size: 10}
	got := strings.Join(font.Wrap("每个任务读取，写出（共 12 KiB）记录。", 60), "|")
	if want := "每个任务读|取，写出（共|12 KiB）记|录。"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := font.Lines("一二三四五六七八九十", 40, 2); got[1] != "五六七…" {
		t.Errorf("got %q", got)
	}
}
