import { call } from "../backend";
import { messages } from "./messages.svelte";

/** Resolves to whether the text was copied. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

/** Offers the text to other apps, or copies it where the system has no share sheet. Call it from a tap. */
export async function shareText(text: string): Promise<"shared" | "copied" | "failed"> {
  if (await call("share", { text }).catch(messages.report)) return "shared";
  return (await copyText(text)) ? "copied" : "failed";
}

/** Some web views refuse the clipboard's own interface. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "spoken";
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}
