/** Usage: firefox.ts BROWSER URL. Goes through the main flows, for web/browsertest/firefox. */
import assert from "node:assert/strict";
import { launch } from "puppeteer-core";

const [executablePath, url = ""] = process.argv.slice(2);
const browser = await launch({ browser: "firefox", executablePath, timeout: 120_000 });
const page = await browser.newPage();
const thrown: unknown[] = [];
page.on("pageerror", (error) => thrown.push(error));
page.setDefaultTimeout(60_000);

const reads = (selector: string, text: string) =>
  page.waitForFunction(
    (selector, text) => [...document.querySelectorAll(selector)].some((each) => each.textContent?.includes(text)),
    {},
    selector,
    text,
  );
const style = (selector: string, name: string) =>
  page.$eval(selector, (element, name) => getComputedStyle(element).getPropertyValue(name), name);

async function playTheFirstProgram(): Promise<void> {
  await page.goto(url);
  await reads(".diagram-scene .node", "words");
  assert.equal(await style(".diagram-scene .cell .frame", "fill"), "rgb(255, 255, 255)");
  await page.$eval("html", (root) => root.setAttribute("data-theme", "dark"));
  assert.equal(await style(".diagram-scene .cell .frame", "fill"), "rgb(20, 24, 29)");
  for (let presses = 0; !(await page.$("#closeup-pane:not([hidden]) svg")); presses++) {
    assert.ok(presses < 60, "no step opens a close-up");
    await page.keyboard.press("ArrowRight");
  }
}

async function editAndReload(): Promise<void> {
  await page.click(".cm-content");
  await page.keyboard.down("Control");
  await page.keyboard.press("End");
  await page.keyboard.up("Control");
  await page.keyboard.type("\nprint(sc.range(10).sum() * 101)");
  await reads("#program-pane", "4545");
  await page.reload();
  await reads("#program-pane", "4545");
}

async function answerALesson(): Promise<void> {
  await page.goto(`${url}?lesson=switch-to-broadcast`);
  await page.waitForSelector(".lesson-page");
  for (let presses = 0; !(await page.$(".lesson-options")); presses++) {
    assert.ok(presses < 60, "the lesson asks nothing");
    await page.keyboard.press("PageDown");
  }
  await reads(".diagram-scene .node", "Join");
  await page.click(".lesson-options button");
  await page.waitForSelector(".lesson-verdict");
}

try {
  await page.setViewport({ width: 1366, height: 768 });
  await playTheFirstProgram();
  await editAndReload();
  await answerALesson();
  assert.deepEqual(thrown, []);
} finally {
  await browser.close();
}
