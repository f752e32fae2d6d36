/** Something that cannot be taken back, put to the player first. */
export interface Question {
  title: string;
  detail: string;
  yes: string;
  no?: string;
  then: () => unknown;
}
