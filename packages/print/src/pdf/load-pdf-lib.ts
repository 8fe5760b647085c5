import type * as parts from './pdf-lib';

/** The parts of pdf-lib that are used. */
export type PdfLib = typeof parts;

interface NodeGlobals {
  process?: {
    getBuiltinModule?(name: 'node:module'): { createRequire(from: string): (name: string) => PdfLib };
  };
}

/** pdf-lib through Node's `require`, or `undefined` in a browser, an older Node, or a bundle that has it inside. */
function required(): PdfLib | undefined {
  try {
    const modules = (globalThis as NodeGlobals).process?.getBuiltinModule?.('node:module');
    return modules?.createRequire(import.meta.url)('@cantoo/pdf-lib');
  } catch {
    return undefined;
  }
}

/** Loads pdf-lib. It has hundreds of files, which Node requires in about a third of the time that it takes to import them. */
export async function loadPdfLib(): Promise<PdfLib> {
  return required() ?? import('./pdf-lib');
}
