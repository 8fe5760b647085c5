import type { Locale } from '@puzzles/grid';

interface Availability {
  /** The language that the service worker last reported as stored whole. */
  stored: Locale | null;
  /** The language that the visitor has just chosen, if it is neither stored nor within reach. */
  refused: Locale | null;
}

/** What is known about languages and offline use, for the components that show it. */
export const availability: Availability = $state({ stored: null, refused: null });
