// Pictures for the solver page, and the ways to hand it one.
import { createRequire } from 'node:module';
import { cellCentres, cellSizeOf, cornersOf } from '../../../packages/scan/src/lattice/lattice';
import { simulate } from '../../../packages/scan/src/testing/simulate';

const { createCanvas, loadImage } = createRequire(`${process.cwd()}/packages/scan/`)('@napi-rs/canvas');

const PLAIN_STYLES = { takuzu: 'digits', suguru: 'thin-lines' };

const fileOf = (canvas, format) => ({
  name: `picture.${format}`,
  mimeType: `image/${format}`,
  buffer: canvas.encodeSync(format),
});

/** A simulated photo with a blot of ink over the middle of each of these cells. */
export async function smudged({ file, lattice }, cells) {
  const photo = await loadImage(file().bytes);
  const pen = createCanvas(photo.width, photo.height).getContext('2d');
  const side = cellSizeOf(lattice);
  pen.drawImage(photo, 0, 0);
  pen.fillStyle = '#333';
  for (const cell of cells) {
    const { x, y } = cellCentres(lattice)[cell];
    pen.beginPath();
    pen.ellipse(x, y, 0.26 * side, 0.32 * side, 0.3, 0, 2 * Math.PI);
    pen.fill();
  }
  return fileOf(pen.canvas, 'jpeg');
}

/** A PNG of a white page with a larger and a smaller puzzle, or fewer. Their corners are shares of its sides. */
export async function pageWith(...puzzles) {
  const [width, height] = [900, 560];
  const pen = createCanvas(width, height).getContext('2d');
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, width, height);
  const corners = [];
  for (const [index, puzzle] of puzzles.entries()) {
    const style = PLAIN_STYLES[puzzle.game];
    const { file, lattice } = await simulate({ seed: 1, puzzle, style, kind: 'screenshot', layout: 'tight' });
    const board = await loadImage(file().bytes);
    const [left, top, side] = index === 0 ? [20, 30, 480] : [550, 120, 320];
    const scale = side / Math.max(board.width, board.height);
    pen.drawImage(board, left, top, board.width * scale, board.height * scale);
    corners.push(
      cornersOf(lattice).map(({ x, y }) => ({
        x: (left + x * scale) / width,
        y: (top + y * scale) / height,
      })),
    );
  }
  return { file: fileOf(pen.canvas, 'png'), corners };
}

/** The same picture as a phone stores it: a JPEG on its side, with EXIF data that turns it upright. */
export async function sideways({ buffer }) {
  const upright = await loadImage(buffer);
  const pen = createCanvas(upright.height, upright.width).getContext('2d');
  pen.setTransform(0, -1, 1, 0, 0, upright.width);
  pen.drawImage(upright, 0, 0);
  const file = fileOf(pen.canvas, 'jpeg');
  // An APP1 segment whose one entry is the orientation, 6.
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  return { ...file, buffer: Buffer.concat([file.buffer.subarray(0, 2), exif, file.buffer.subarray(2)]) };
}

/** Sends an event for each file to the element with the focus, one straight after the other. */
function hand(page, type, files, text = '') {
  const sent = files.map(({ name, mimeType, buffer }) => ({
    name,
    mimeType,
    base64: buffer.toString('base64'),
  }));
  return page.evaluate(
    ([type, files, text]) => {
      for (const { name, mimeType, base64 } of files) {
        const data = new DataTransfer();
        const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        data.items.add(new File([bytes], name, { type: mimeType }));
        if (text) data.setData('text/plain', text);
        const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
        document.activeElement.dispatchEvent(
          new (type === 'drop' ? DragEvent : ClipboardEvent)(type, options),
        );
      }
    },
    [type, sent, text],
  );
}

export const dropFiles = (page, ...files) => hand(page, 'drop', files);

/** With `text`, the clipboard holds that too. */
export const pasteFile = (page, file, text = '') => hand(page, 'paste', [file], text);
