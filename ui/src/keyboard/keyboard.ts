// iOS, and Android's WebView from 139, leave the page its full height and lay the keyboard over it. Only
// the visual viewport shrinks, so a screen's main buttons, which sit at the bottom, would be covered.

import "./keyboard.css";

/** Less than any keyboard, and more than a browser's own bars differ by as they slide. */
const LEAST_KEYBOARD = 48;
/** In less, as on a phone held sideways, a header and buttons would leave no room for the field. */
const LEAST_ROOM = 240;

/** Keeps the page within what the keyboard leaves visible. Returns a function that stops doing so. */
export function avoidKeyboard(): () => void {
  const viewport = window.visualViewport;
  if (!viewport) return () => undefined;
  const resize = (): void => {
    if (fit(viewport)) document.activeElement?.scrollIntoView({ block: "nearest" });
  };
  const scroll = (): void => void fit(viewport);
  viewport.addEventListener("resize", resize);
  viewport.addEventListener("scroll", scroll);
  return () => {
    viewport.removeEventListener("resize", resize);
    viewport.removeEventListener("scroll", scroll);
  };
}

/** Returns whether the page now ends above a keyboard. */
function fit(viewport: VisualViewport): boolean {
  const { classList, style } = document.body;
  const covered = document.documentElement.clientHeight - viewport.height;
  // A pinch shrinks the visual viewport too, and then the page must stay as it is.
  const isNeeded = covered >= LEAST_KEYBOARD && viewport.height >= LEAST_ROOM && viewport.scale < 1.01;
  classList.toggle("above-keyboard", isNeeded);
  if (!isNeeded) {
    for (const property of ["height", "transform", "--bottom"]) style.removeProperty(property);
    return false;
  }
  style.height = `${viewport.height}px`;
  // This follows the system's own pan to the field. Any transform also makes sheets fit the body.
  style.transform = `translateY(${viewport.pageTop}px)`;
  style.setProperty("--bottom", "0px");
  return true;
}
