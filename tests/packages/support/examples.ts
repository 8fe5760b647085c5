/** A fenced block of a Markdown page. */
export interface Block {
  line: number;
  language: string;
  code: string;
  /** From `title=NAME`: the block is a file that the page's examples use. */
  file: string | undefined;
  /** From `output` on the next block: exactly what this one prints. */
  output: string | undefined;
}

const FENCE = /^( *)(`{3,})(\w*)(.*)\n([^]*?)^\1\2$/gm;

/** The blocks of a page, in order. */
export function blocksOf(page: string): Block[] {
  const fences = [...page.matchAll(FENCE)].map(({ 1: indent, 3: language, 4: notes, 5: body, index }) => ({
    line: page.slice(0, index).split('\n').length,
    language,
    notes,
    code: body.replace(new RegExp(`^${indent}`, 'gm'), ''),
  }));
  return fences.map(({ notes, ...block }, at) => ({
    ...block,
    file: /title=(\S+)/.exec(notes)?.[1],
    output: fences[at + 1]?.notes.trim() === 'output' ? fences[at + 1].code : undefined,
  }));
}

/** Whether a block is a program, or shell lines that all start with the `puzzles` command. */
export function isRunnable({ language, code }: Block): boolean {
  if (language !== 'sh') return language === 'js' || language === 'ts';
  const commands = code.replaceAll('\\\n', '').match(/^[^#\s].*/gm) ?? [];
  return commands.length > 0 && commands.every((command) => /^(npx )?puzzles /.test(command));
}
