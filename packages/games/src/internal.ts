// For the other @puzzles packages, which depend on this one's exact version. Any release may change it.
export { properUnderOtherRules } from './analysis/analyse';
export type { Verdict } from './count';
export { parseLayout } from './suguru/parse-layout';
export type { Fingerprint } from './series/fingerprints';
export { risingParts } from './series/rising';
export { MAX_SERIES_LENGTH, SeriesTracker } from './series/tracker';
export { splitStream } from './text/many';
