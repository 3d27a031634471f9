import { StreamLanguage } from "@codemirror/language";
import { scala as mode } from "@codemirror/legacy-modes/mode/clike";

/** A single quote does not close itself, since 'age is a column. */
export const scala = StreamLanguage.define({
  ...mode,
  languageData: { ...mode.languageData, closeBrackets: { brackets: ["(", "[", "{", '"', '"""'] } },
});
