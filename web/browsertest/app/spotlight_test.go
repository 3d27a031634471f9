package app

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"shufflescope/web/browsertest"
)

// litText is the program's text that has the step's light behind it.
const litText = `(() => {
	const lights = [...document.querySelectorAll(".step-span")].map(light => light.getBoundingClientRect());
	const texts = document.createNodeIterator(document.querySelector(".cm-content"), NodeFilter.SHOW_TEXT);
	let lit = "";
	for (let text; text = texts.nextNode();)
		for (let i = 0; i < text.length; i++) {
			const letter = new Range();
			letter.setStart(text, i);
			letter.setEnd(text, i + 1);
			const box = letter.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
			if (lights.some(light => light.left < x && x < light.right && light.top < y && y < light.bottom)) lit += text.data[i];
		}
	return lit.replaceAll(" ", "");
})()`

func TestTheStepsLightStaysBehindItsCall(t *testing.T) {
	const call = `parallelize([("one",1),("two",2),("three",3),("four",4),("five",5),("six",6)],2)`
	page := browsertest.OpenProgram(t, strings.Repeat("# far down\n", 200)+"pairs = sc."+call+"\npairs.count()")
	waitForLight := func() {
		t.Helper()
		page.Wait(litText + " === '" + call + "'")
	}
	page.Click(".caption")
	page.Press(kb.Home + kb.ArrowRight)
	waitForLight()
	if rows := page.Count(".step-span"); rows < 2 {
		t.Errorf("the wrapped call is lit in %d rows", rows)
	}
	page.Wait(`document.querySelector(".step-line").getBoundingClientRect().top < document.querySelector(".cm-scroller").getBoundingClientRect().bottom`)

	page.Drag("#program-splitter", "#diagram")
	waitForLight()

	page.Press("[[")
	waitForLight()

	// The program no longer runs, so the old step stays, and its light moves with the text.
	page.Click(".cm-line >> pairs = ")
	page.Press(kb.ArrowUp + kb.ArrowUp + kb.End + kb.Enter + "1 +" + kb.Enter)
	page.WaitFor(".failed-line")
	waitForLight()
}
