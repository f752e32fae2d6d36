// Many people tap twice where once would do. If the first tap opens a screen or closes a sheet, the second
// lands on whatever has appeared under the finger. This drops that second tap, and no other: while the
// control that was tapped stays where it is, as a tile's cell or Undo does, every tap counts.

/** From the first tap's end to the second's start. Systems allow a double tap 300 to 350 ms. */
export const DOUBLE_TAP_MS = 400;
export const DOUBLE_TAP_PIXELS = 40;
/** A slow hand's second tap comes later than that, and must still destroy nothing. */
export const SLOW_DOUBLE_TAP_MS = 1200;
/** A control destroys if it is or holds one of these: whatever looks as if it deletes, and a question's yes. */
export const DESTROYS = ".danger, .lucide-trash-2, [data-destroys]";

/** A board counts as one control, since its gestures go by position. */
const CONTROLS = "[data-board], button, label, a, input, textarea, summary";

interface Tap {
  control: Element;
  pointerType: string;
  x: number;
  y: number;
  endedAt: number;
}

/** Guards the whole page until the function that it returns is called. */
export function guardAgainstDoubleTaps(): () => void {
  let last: Tap | null = null;
  /** The tap that the press under way repeats, if it does, and how long after it. */
  let repeated: (Tap & { pause: number }) | null = null;
  let liftedAt = 0;
  /** By pointer, since two players may each have a finger down. */
  const pressed = new Map<number, Element | null>();

  function isStray(event: Event): boolean {
    const control = controlOf(event.target);
    return control !== repeated?.control && isTooSoonFor(control);
  }

  function isTooSoonFor(control: Element | null | undefined): boolean {
    return repeated !== null && (repeated.pause <= DOUBLE_TAP_MS || destroys(control)) && hasGone(repeated);
  }

  function drop(event: Event): void {
    event.stopImmediatePropagation();
    event.preventDefault();
  }

  function down(event: PointerEvent): void {
    repeated = last && repeats(last, event) ? { ...last, pause: event.timeStamp - last.endedAt } : null;
    pressed.set(event.pointerId, controlOf(event.target));
    if (isStray(event)) drop(event);
  }

  function up(event: PointerEvent): void {
    const control = pressed.get(event.pointerId);
    pressed.delete(event.pointerId);
    // A touch's release goes to where it was pressed, but its click to whatever is there by then.
    if (isTooSoonFor(control)) return;
    const { pointerType, clientX: x, clientY: y, timeStamp: endedAt } = event;
    last = control ? { control, pointerType, x, y, endedAt } : null;
    // The click that follows belongs to this tap, whatever its own release has changed.
    repeated = null;
  }

  /** A keyboard or a screen reader clicks with no count. */
  function follow(event: MouseEvent): void {
    if (event.detail === 0) return;
    if (isStray(event)) return drop(event);
    const control = controlOf(event.target);
    if (control && !event.isTrusted) {
      // The click was made for a shaky press, whose pointer may have been cancelled and never released.
      last = { control, pointerType: "touch", x: event.clientX, y: event.clientY, endedAt: liftedAt };
    } else if (last && control !== last.control && destroys(control) && hasGone(last)) {
      // It came under the finger during the press.
      drop(event);
    }
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("pointerdown", down, options);
  addEventListener("pointerup", up, options);
  addEventListener("touchend", ({ timeStamp }) => (liftedAt = timeStamp), options);
  addEventListener("mousedown", follow, options);
  addEventListener("click", follow, options);
  return () => listening.abort();
}

function controlOf(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest("[data-board]") ?? target.closest(CONTROLS) ?? target;
}

function destroys(control: Element | null | undefined): boolean {
  return !!control?.matches("button") && (control.matches(DESTROYS) || !!control.querySelector(DESTROYS));
}

function repeats(tap: Tap, event: PointerEvent): boolean {
  if (event.pointerType !== tap.pointerType) return false;
  const pause = event.timeStamp - tap.endedAt;
  const distance = Math.hypot(event.clientX - tap.x, event.clientY - tap.y);
  return pause >= 0 && pause <= SLOW_DOUBLE_TAP_MS && distance <= DOUBLE_TAP_PIXELS;
}

/** Whether the tapped control has been removed, covered or moved away from the spot. */
function hasGone({ control, x, y }: Tap): boolean {
  const box = control.getBoundingClientRect();
  // A drag may end outside its control, and a pressed button shrinks a little.
  const inside = (at: number, from: number, to: number): number => Math.min(Math.max(at, from + 8), to - 8);
  const [nearX, nearY] = [inside(x, box.left, box.right), inside(y, box.top, box.bottom)];
  if (Math.hypot(nearX - x, nearY - y) > DOUBLE_TAP_PIXELS / 2) return true;
  return !control.contains(document.elementFromPoint(nearX, nearY));
}
