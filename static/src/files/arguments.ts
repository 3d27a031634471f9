/** Arguments are typed as on a command line, except that a backslash is ordinary, as in a Windows path. */

export function splitArguments(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

export function joinArguments(args: string[]): string {
  return args.map((arg) => (/^[^\s"']+$/.test(arg) ? arg : `"${arg.replaceAll('"', `"'"'"`)}"`)).join(" ");
}
