// The list of the files that the browser keeps.
import { button } from "../../../vscode/src/webview/dom";
import { KeptFile } from "../storage/kept-file";
import { type Choice, chooseFrom } from "./dialogs";

function choiceOf(file: KeptFile, isOpen: boolean): Choice<KeptFile> {
  const { title, name, usedAt } = file.details;
  const when = new Date(usedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const label = `${title ?? name} · ${isOpen ? "open now" : when}`;
  const aside = button("Delete", "", () => {
    if (!confirm(`Delete ${title ?? name} from this browser?`)) return;
    file.remove();
    aside.closest("ul")?.querySelector("button")?.focus();
    aside.parentElement?.remove();
  });
  aside.ariaLabel = `Delete ${label}`;
  return { label, answer: file, aside: isOpen ? undefined : aside };
}

export function chooseKeptFile(open: KeptFile | undefined): Promise<KeptFile | undefined> {
  return chooseFrom(
    "Kept in this browser",
    KeptFile.all().map((file) => choiceOf(file, file.id === open?.id)),
  );
}
