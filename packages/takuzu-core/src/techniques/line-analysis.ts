import type { LineTechnique } from './line-technique';

/** Everything that the three rules say about one line, however empty it is. */
export const LINE_ANALYSIS: LineTechnique = {
  id: 'line-analysis',
  appliesTo: () => true,
  avoidsTwins: true,
};
