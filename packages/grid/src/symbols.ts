/** How Takuzu's pieces are shown: as discs and rings, as 1 and 0, or as X and O. */
export type Symbols = 'shapes' | 'digits' | 'letters';

/** Every set of symbols. @internal */
export const SYMBOLS: readonly Symbols[] = ['shapes', 'digits', 'letters'];
