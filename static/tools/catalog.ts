/** Writes src/text/en.json, and fails on wording that is outside it. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { read } from "./wording";

const all = new Set<string>();
for (const name of readdirSync("src", { recursive: true, encoding: "utf8" })) {
  if (!/(?<!\.test|\.d)\.tsx?$/.test(name)) continue;
  const { messages, findings } = read(readFileSync(`src/${name}`, "utf8"), name.endsWith("x"));
  for (const message of messages) all.add(message);
  for (const { node, problem } of findings) {
    console.error(`static/src/${name}:${node.loc?.start.line}: ${problem}`);
    process.exitCode = 1;
  }
}
const catalog = Object.fromEntries([...all].sort().map((message) => [message, message]));
writeFileSync("src/text/en.json", `${JSON.stringify(catalog, null, 2)}\n`);
