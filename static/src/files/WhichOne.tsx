import { signal } from "@preact/signals";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { MenuItem } from "../ui/Menu";
import type { Chosen } from "./data";

const asking = signal<{ files: Chosen[]; question: string; answer: (file?: Chosen) => void } | undefined>(undefined);

/** The only file, or the one that the user picks. It is undefined if they pick none. */
export async function oneOf(files: Chosen[], question: string): Promise<Chosen | undefined> {
  if (files.length < 2) return files[0];
  return new Promise((resolve) => {
    const answer = (file?: Chosen) => {
      asking.value = undefined;
      resolve(file);
    };
    asking.value = { files: [...files].sort((a, b) => a.name.localeCompare(b.name)), question, answer };
  });
}

export function WhichOne() {
  if (!asking.value) return null;
  const { files, question, answer } = asking.value;
  return (
    <Dialog title={question} onClose={() => answer()}>
      <p class="muted">{t("One opens at a time, with the data files that came beside it.")}</p>
      {files.map((file) => (
        <MenuItem key={file.name} label={file.name} onClick={() => answer(file)} />
      ))}
    </Dialog>
  );
}
