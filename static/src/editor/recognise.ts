/** Tells from a pasted program which language it is in. */

import type { Language } from "../store/wire";

/** Lines that only one of the languages can have. */
const signs: [Language, RegExp][] = [
  ["python", /^\s*(from [\w.]+ import |import (pyspark|findspark)\b|def \w+\(.*\):\s*$)|\blambda\b[\w, ]*:/m],
  ["scala", /^\s*(scala>|import (org\.apache|scala)\.|(case class|object) \w|(lazy )?va[lr] (\w+\s*[=:]|\())/m],
];

/** Nothing for a text with signs of both, or of neither. */
export function languageOf(text: string): Language | undefined {
  const found = signs.filter(([, sign]) => sign.test(text));
  return found.length === 1 ? found[0]?.[0] : undefined;
}
