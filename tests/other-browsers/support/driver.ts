import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';

/** What the tests need of a browser. Firefox gives it through WebDriver BiDi, and WebKit through classic WebDriver. */
export interface Driver {
  /** The folder where the browser saves files. */
  downloads: string;
  goto(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Until the next page, the calls below go to this page's first iframe. */
  enterFrame(): Promise<void>;
  /** The text that a JavaScript expression gives or promises. */
  evaluate(expression: string): Promise<string>;
  /** Real input from one device. Both protocols describe it alike. */
  perform(source: object): Promise<void>;
  /** Gives a file to the input that a JavaScript expression finds. */
  setFile(expression: string, path: string): Promise<void>;
  resize(width: number, height: number): Promise<void>;
  /** A PNG. */
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

/** Waits until a program that is starting prints something that matches, and gives the match. */
export function untilPrinted(program: ChildProcess, output: Readable, pattern: RegExp): Promise<string> {
  return new Promise((resolve, reject) => {
    let printed = '';
    output.on('data', (chunk) => {
      const match = pattern.exec((printed += chunk));
      if (match) resolve(match[0]);
    });
    program.on('error', reject);
    program.on('close', () => reject(new Error(`${program.spawnfile} did not start. ${printed}`)));
  });
}

export async function stop(program: ChildProcess): Promise<void> {
  if (program.kill()) await once(program, 'exit');
}
