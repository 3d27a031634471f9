/** Finds the messages in a source file, and the wording that has stayed out of them. */
import { parse } from "@babel/parser";
import { type CallExpression, type Node, traverse } from "@babel/types";
import { IntlMessageFormat } from "intl-messageformat";

export interface Finding {
  node: Node;
  problem: string;
}

/** The attributes and properties whose text a user reads. */
const shown = /^(aria-(label|valuetext|description)|title|placeholder|alt|label|detail|does|textContent)$/;
/** Those that hold names for the machine, and the functions that take such names. */
const unshown = /^(class|className|keys|font|font-family|d|transform|viewBox|rootMargin|regexp|sandbox)$/;
const takesNames =
  /^(querySelector(All)?|closest|matches|idsOf|all|getChild|startsWith|replace|RegExp|find|setProperty)$/;
const keyNames = /^(Arrow(Up|Down|Left|Right)|Enter|Escape|Tab|Mod\+?|Shift\+?|Page|Mac|Ctrl)$/;

/** A capitalised word, or two words in a row. */
const looksLikeProse = (text: string) => /(^|\s)[A-Z][a-z]+\b|(^|\s)[a-z]{2,} [a-z]{2,}(\s|[.,:]?$)/.test(text);

function nameOf(node: Node | null | undefined): string {
  if (node?.type === "Identifier" || node?.type === "JSXIdentifier") return node.name;
  if (node?.type === "MemberExpression" || node?.type === "OptionalMemberExpression") return nameOf(node.property);
  return node?.type === "StringLiteral" ? node.value : "";
}

function textOf(node: Node | undefined): string | undefined {
  if (node?.type === "StringLiteral" || node?.type === "JSXText") return node.value;
  return node?.type === "TemplateLiteral" ? node.quasis.map(({ value }) => value.cooked).join("0") : undefined;
}

const isMessage = (node: Node): node is CallExpression & { callee: { type: "Identifier" } } =>
  node.type === "CallExpression" && node.callee.type === "Identifier" && /^(t|rich)$/.test(node.callee.name);

/** Whether a user reads what stands here. Where the place does not tell, the text has to. */
function isRead(ancestors: { node: Node; key: string }[]): boolean | undefined {
  for (const [depth, { node, key }] of ancestors.toReversed().entries()) {
    if (isMessage(node)) return depth === 0 ? false : undefined;
    switch (node.type) {
      case "JSXElement":
      case "JSXFragment":
        return true;
      case "JSXAttribute":
      case "ObjectProperty":
      case "AssignmentExpression": {
        const name = nameOf("name" in node ? node.name : "key" in node ? node.key : node.left);
        return key === "key" || unshown.test(name) ? false : shown.test(name) || undefined;
      }
      case "CallExpression":
      case "OptionalCallExpression":
      case "NewExpression":
        return takesNames.test(nameOf(node.callee)) ? false : undefined;
      case "BinaryExpression":
        if (node.operator !== "+") return false;
        break;
      case "SwitchCase":
      case "TSLiteralType":
      case "ImportDeclaration":
        return false;
      default:
        if (!/^(Conditional|Logical|Array)Expression$|^(JSXExpressionContainer|TemplateLiteral)$/.test(node.type))
          return;
    }
  }
}

type Elements = ReturnType<IntlMessageFormat["getAst"]>;

function argumentsOf(elements: Elements): string[] {
  return elements.flatMap((element) => [
    ...(element.type !== 0 && "value" in element ? [element.value] : []),
    ...("children" in element ? argumentsOf(element.children) : []),
    ...("options" in element ? Object.values(element.options).flatMap(({ value }) => argumentsOf(value)) : []),
  ]);
}

export const namesIn = (message: string) => argumentsOf(new IntlMessageFormat(message, "en").getAst());

function problemOf({ arguments: [text, values] }: CallExpression): string | undefined {
  if (text?.type !== "StringLiteral") return "a message must be one plain string";
  const list = (names: string[]) => [...new Set(names)].sort().join(", ");
  const given = values?.type === "ObjectExpression" ? values.properties : [];
  const names = list(given.map((property) => ("key" in property ? nameOf(property.key) : "…")));
  try {
    const wanted = list(namesIn(text.value));
    return wanted === names ? undefined : `the message takes {${wanted}}, and is given {${names}}`;
  } catch (error) {
    return `this is no ICU message: ${error}`;
  }
}

export function read(source: string, jsx: boolean): { messages: string[]; findings: Finding[] } {
  const [messages, findings]: [string[], Finding[]] = [[], []];
  const file = parse(source, { sourceType: "module", plugins: jsx ? ["typescript", "jsx"] : ["typescript"] });
  traverse(file, (node, ancestors) => {
    const text = textOf(node) ?? "";
    const excused = [...ancestors, { node }].some((above) =>
      above.node.leadingComments?.some(({ value }) => /not wording/i.test(value)),
    );
    if (isMessage(node)) {
      const problem = problemOf(node);
      if (problem) findings.push({ node, problem });
      else messages.push(textOf(node.arguments[0]) ?? "");
    } else if (
      /[a-z]{2}/i.test(text) &&
      !keyNames.test(text) &&
      !excused &&
      (isRead(ancestors) ?? looksLikeProse(text))
    )
      findings.push({ node, problem: `“${text.trim()}” is outside the catalog: word it with t()` });
  });
  return { messages, findings };
}
