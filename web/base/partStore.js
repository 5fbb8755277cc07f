// Where the large parts are stored, for the page, Python's worker and the service worker alike.
// A part's address holds its digest, so no release can be given another's.

export const STORE_PREFIX = "mazewright";
export const PART_STORE = `${STORE_PREFIX}-parts`;

/** An empty entry of this name, under the site's address, says that every part is wanted. */
export const ALL_PARTS = "all-parts";
