/** What the solver page sends to the service worker to have the scanner stored for offline use. */
export const KEEP_SCANNER = 'keep-scanner';
