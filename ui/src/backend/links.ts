/** What follows a site's address in place of `photoslide://`, in a link that opens the browser version. */
export const fragmentOf = (appLink: string): string => appLink.replace("photoslide://", "#");
