const GROWTH_MS = 600;

export const isMotionReduced = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Lets an element that has just been laid out anew travel there from where it was. */
export function growFrom(element: HTMLElement, before: DOMRect): void {
  const after = element.getBoundingClientRect();
  if (before.width === 0 || after.width === 0) return;
  if (isMotionReduced()) return;
  const shift = `translate(${before.left - after.left}px, ${before.top - after.top}px)`;
  element.animate(
    { transform: [`${shift} scale(${before.width / after.width})`, "none"], transformOrigin: ["0 0", "0 0"] },
    { duration: GROWTH_MS, easing: "cubic-bezier(0.3, 1.25, 0.4, 1)" },
  );
}
