// Hands the user a link, a step or a walk-through.
import { button, element } from "../../../vscode/src/webview/dom";
import { download } from "../storage/disk";
import { buttons, dialog } from "./dialogs";

/** A browser may refuse, if the click that asked for it was a while ago or the site is not secure. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function showLink(address: string): void {
  const field = element("input", { value: address, readOnly: true, ariaLabel: "Link" });
  const outcome = element("p", { role: "status" });
  const copyLink = async () => {
    field.select();
    outcome.textContent = (await copy(address)) ? "The link is copied." : "Copy the link from this box.";
  };
  const send = () => void navigator.share({ url: address }).catch(() => undefined);
  void dialog("Share this puzzle", () => [
    element("p", {}, "The link holds the whole puzzle, and none of your progress."),
    field,
    outcome,
    buttons(
      Object.assign(
        button("Copy", "", () => void copyLink()),
        { className: "primary", autofocus: true },
      ),
      "share" in navigator && button("Send…", "", send),
      element("a", { href: address, target: "_blank", rel: "noreferrer" }, "Open it"),
    ),
  ]);
  void copyLink();
}

export function showText(title: string, name: string, text: string): void {
  void dialog(title, () => [
    element("pre", { tabIndex: 0, ariaLabel: title }, text),
    buttons(button("Save", `Save it as ${name}`, download.bind(null, name, text))),
  ]);
}
