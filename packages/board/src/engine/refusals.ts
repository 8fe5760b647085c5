import { PuzzleError, type PuzzleErrorCode } from '@puzzles/grid';
import { transferHandlers, type TransferHandler } from 'comlink';

interface Refusal {
  code: PuzzleErrorCode;
  message: string;
}

let installed = false;

/** Lets a `PuzzleError` keep its code on the way out of a worker. Call it on both sides. */
export function carryRefusals(): void {
  if (installed) return;
  installed = true;
  const plain = transferHandlers.get('throw') as TransferHandler<{ value: unknown }, unknown>;
  const carrying: TransferHandler<{ value: unknown }, { refusal: Refusal } | { other: unknown }> = {
    canHandle: plain.canHandle,
    serialize({ value }) {
      if (value instanceof PuzzleError)
        return [{ refusal: { code: value.code, message: value.message } }, []];
      return [{ other: plain.serialize({ value })[0] }, []];
    },
    deserialize(sent) {
      if ('refusal' in sent) throw new PuzzleError(sent.refusal.code, sent.refusal.message);
      return plain.deserialize(sent.other);
    },
  };
  transferHandlers.set('throw', carrying);
}
