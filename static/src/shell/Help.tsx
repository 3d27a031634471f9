import { signal } from "@preact/signals";
import { bundled, offline } from "../store/start";
import { rich, t } from "../text";
import { tag } from "../text/tags";
import { Dialog } from "../ui/Dialog";
import { shortcuts } from "./keys";

const helpOpen = signal(false);

export function showHelp(): void {
  helpOpen.value = true;
}

function spelled(key: string): string {
  return key
    .replace("Mod", navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl")
    .replace("ArrowRight", "→")
    .replace("ArrowLeft", "←")
    .replace(/^ $/, t("Space"))
    .replace(/\b[a-z]$/, (letter) => letter.toUpperCase());
}

function ThirdParties() {
  const label = t("Third-party notices");
  return offline ? (
    <details class="third-parties">
      <summary>{label}</summary>
      <pre lang="en">{document.getElementById("page-notices")?.textContent}</pre>
    </details>
  ) : (
    <a href={bundled("notices/all.txt").href} target="_blank" rel="noopener">
      {label}
    </a>
  );
}

export function Help() {
  if (!helpOpen.value) return null;
  return (
    <Dialog
      title={t("How to use Shufflescope")}
      onClose={() => {
        helpOpen.value = false;
      }}
    >
      <p>
        {rich(
          "Step through what Spark does with the program. Click anything in the diagram to ask about it or to build on it, or edit the code: it runs again as you type. The <a>reference</a> lists all that a program can use.",
          {
            a: (text) => (
              <a href="reference.html" target="_blank" rel="noopener">
                {text}
              </a>
            ),
          },
        )}
      </p>
      <table class="keys">
        <tbody>
          {shortcuts
            .filter(({ does }) => does)
            .map(({ keys, does }) => (
              <tr key={does}>
                <th scope="row">{does}</th>
                <td>
                  {keys.map((key) => (
                    <kbd key={key}>{spelled(key)}</kbd>
                  ))}
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      <p class="muted">
        {rich(
          "In the editor, <kbd>Tab</kbd> takes a completion, or else indents. Press <kbd>Escape</kbd> and then <kbd>Tab</kbd> to move on.",
          { kbd: tag("kbd") },
        )}
      </p>
      <ThirdParties />
    </Dialog>
  );
}
