import { isWeight, type Face } from '../shape';

/** The PDF standard marks a subset font with a prefix of six capitals, and print shops check for it. */
export const FONT_NAMES: Record<Face, string> = {
  regular: 'PUZZLR+Inter-Regular',
  semibold: 'PUZZLS+Inter-SemiBold',
  serif: 'PUZZLT+Literata-Regular',
  italic: 'PUZZLI+Literata-Italic',
};

/** A face as TrueType, in base64. The fonts are large, so each family is loaded when it is first needed. */
export async function loadFont(face: Face): Promise<string> {
  return isWeight(face) ? (await import('./inter')).INTER[face] : (await import('./literata')).LITERATA[face];
}
