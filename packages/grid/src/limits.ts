/** The sides of a board that can be read and solved. */
export const READ_SIDES = { min: 2, max: 50 } as const;

/** The sides of a board that can be generated. */
export const GENERATED_SIDES = { min: 4, max: 30 } as const;

/** The most characters in the text or code of one puzzle. */
export const MAX_TEXT_LENGTH = 1_048_576;
