/** Who the puzzle in set-up is for, after "Send one back". The name is empty if they gave none. */
export const replying: { to: string | null } = $state({ to: null });
