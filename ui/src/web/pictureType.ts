/** The core's pictures are JPEGs, but for the film of a win. */
export const typeOf = (picture?: Uint8Array): string =>
  picture?.[0] === "G".charCodeAt(0) ? "image/gif" : "image/jpeg";
