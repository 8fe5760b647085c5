// The comments by which a Takuzu's grid says what its cells cannot.

/** The words of each comment. */
export const RULE_COMMENTS = {
  linesRepeat: 'lines may repeat',
  linesDiffer: 'lines must differ',
  extraDisc: 'one more 1 than 0',
  crossIsSign: 'x is a sign',
};

/** Whether a comment, from its `#` on, starts with these words. */
export function commentSays(comment: string, words: string): boolean {
  return comment.replace(/^\W*/, '').replace(/\s+/g, ' ').toLowerCase().startsWith(words);
}
