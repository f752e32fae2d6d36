/** Marks a panel with `data-more` while more of it lies below, for a sign that it scrolls. */
export function signOfMore(panel: HTMLElement): () => void {
  const update = (): void => {
    panel.toggleAttribute("data-more", panel.scrollTop + panel.clientHeight < panel.scrollHeight - 2);
    // A keyboard must be able to scroll it.
    if (panel.scrollHeight > panel.clientHeight) panel.tabIndex = 0;
    else panel.removeAttribute("tabindex");
  };
  const observer = new ResizeObserver(update);
  [panel, ...panel.children].forEach((element) => observer.observe(element));
  panel.addEventListener("scroll", update, { passive: true });
  return () => observer.disconnect();
}
