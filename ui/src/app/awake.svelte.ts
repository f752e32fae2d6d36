/** How many components want the screen on. */
let wanting = 0;

/** Keeps the screen on for as long as the calling component is shown and `wanted` holds. */
export function stayAwake(wanted: () => boolean = () => true): void {
  const isWanted = $derived(wanted());
  $effect(() => {
    if (!isWanted) return;
    wanting += 1;
    return () => (wanting -= 1);
  });
}

export const isAwakeWanted = (): boolean => wanting > 0;
