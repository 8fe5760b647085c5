import { format, resolveConfig } from 'prettier';

/** A number to three significant digits, with thousands marked. */
export function figure(value: number): string {
  return value.toLocaleString('en', Number.isInteger(value) ? {} : { maximumSignificantDigits: 3 });
}

/** A Markdown table under its heading. */
export function table(
  heading: string,
  columns: readonly string[],
  rows: readonly (readonly string[])[],
): string {
  const lines = [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return `### ${heading}\n\n${lines.join('\n')}\n`;
}

/** Text laid out as the repository's formatter wants it in the file at `path`. */
export async function tidy(text: string, path: string): Promise<string> {
  return format(text, { ...(await resolveConfig(path)), filepath: path });
}
