import type { Fault } from "../backend";

/** Rejects as a command does. */
// eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- The page words a fault by its code.
export const fail = (fault: Fault): Promise<never> => Promise.reject(fault);
