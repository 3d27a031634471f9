package lessons

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"image/gif"
	"image/png"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"testing"

	"shufflescope/web/browsertest"
)

func exportSlides(p *browsertest.Page, from, to int, format string) string {
	p.Click("button >> Export")
	p.Click("button >> Slides…")
	p.Fill("dialog input >> From step", strconv.Itoa(from))
	p.Fill("dialog input >> To step", strconv.Itoa(to))
	p.Click("label >> " + format)
	p.Screenshot("slides")
	path := p.Download("dialog button >> Export")
	p.WaitGone("dialog")
	return path
}

func read(t *testing.T, path, inZip string) []byte {
	data, err := os.ReadFile(path)
	if err == nil && inZip != "" {
		var files *zip.Reader
		if files, err = zip.NewReader(bytes.NewReader(data), int64(len(data))); err == nil {
			data, err = fs.ReadFile(files, inZip)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func placeOf(p *browsertest.Page) int {
	return browsertest.Eval[int](p, `Number(document.querySelector(".scrubber input").value) - Number(document.querySelector(".scrubber input").min) + 1`)
}

func TestARangeOfStepsBecomesSlides(t *testing.T) {
	p := open(t, "word-count")
	p.WaitForRun()
	p.ToPrediction()
	asked, step := placeOf(p), p.Step()

	path := exportSlides(p, asked-1, asked, "SVG")
	var question, answer struct {
		Title string `xml:"title"`
	}
	_, _ = xml.Unmarshal(read(t, path, "002.svg"), &question), xml.Unmarshal(read(t, path, "003.svg"), &answer)
	if !strings.Contains(question.Title, "\nB. ") || !strings.HasPrefix(answer.Title, "It is ") || p.Step() != step {
		t.Errorf("the prediction's slides say %q and %q, and the player is at %s", question.Title, answer.Title, p.Step())
	}
	if size, err := png.DecodeConfig(bytes.NewReader(read(t, exportSlides(p, 1, 1, "PNG"), "001.png"))); err != nil || size.Width != 1920 {
		t.Errorf("the PNG is %v: %v", size, err)
	}
	handout := string(read(t, exportSlides(p, asked-1, asked, "PDF"), ""))
	if strings.Count(handout, "/Type /Page\n") != 2 || strings.Count(handout, "/DCTDecode") != 3 || !strings.Contains(handout, "(It is ") {
		t.Errorf("the handout is not three slides with their captions on two pages")
	}

	p.Click(".lesson-options button")
	p.StepTo("job/0/stage/3/task/0/write")
	writes := placeOf(p)
	film, err := gif.DecodeAll(bytes.NewReader(read(t, exportSlides(p, writes, writes, "GIF"), "")))
	if err != nil || len(film.Image) < 5 || bytes.Equal(film.Image[2].Pix, film.Image[4].Pix) {
		t.Errorf("the records do not move: %v", err)
	}

	p.Click("button >> Export")
	p.Click("button >> Slides…")
	p.Fill("dialog input >> From step", "9")
	p.Fill("dialog input >> To step", "3")
	p.WaitFor("dialog [role=alert] >> must not come after")
}
