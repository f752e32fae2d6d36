import { call } from "../backend";
import { messages } from "../state/messages.svelte";

/** Resolves to whether the text was copied. */
export async function copyText(text: string): Promise<boolean> {
  if (copyByCommand(text)) return true;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Offers the text to other apps, or copies it where the system has no share sheet. Call it from a tap. */
export async function shareText(text: string): Promise<"shared" | "copied" | "failed"> {
  if (await call("share", { text }).catch(messages.report)) return "shared";
  return (await copyText(text)) ? "copied" : "failed";
}

/** The older command goes first: it needs no permission, which some web views would refuse. */
function copyByCommand(text: string): boolean {
  let copied = false;
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    copied = true;
  };
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}
