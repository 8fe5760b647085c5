import type { AnyPuzzle } from '@puzzles/play';
import { toSvg, type SvgOptions } from '@puzzles/print/svg';
import { download } from '$lib/site/download';

/** Sharp in print, and within what a phone's canvas can hold. */
const SCALE = 4;
const LONGEST_SIDE = 4000;

async function toPng(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(SCALE, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(image.width * scale);
  canvas.height = Math.round(image.height * scale);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('The canvas gave no picture.')))),
  );
}

/** Downloads a picture of a board. `number` names the file. */
export async function savePicture(
  kind: 'svg' | 'png',
  { puzzle, number }: { puzzle: AnyPuzzle; number: number },
  options: SvgOptions,
): Promise<void> {
  const svg = new Blob([toSvg(puzzle, options)], { type: 'image/svg+xml' });
  download(kind === 'svg' ? svg : await toPng(svg), `${puzzle.game}-${number}.${kind}`);
}
