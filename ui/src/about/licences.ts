// The shape of licences.json, which scripts/licences writes beside the page at every build.

export interface Credit {
  name: string;
  version: string;
  /** An SPDX expression. */
  licence: string;
  /** Where its source is. */
  source: string;
  /** Indexes into `Licences.texts`, since many projects have the same text. */
  texts: number[];
}

export interface Licences {
  credits: Credit[];
  texts: string[];
}

export const LICENCES_FILE = "licences.json";
