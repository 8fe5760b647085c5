import { createPdf } from '@puzzles/print';
import { samplesOf, suguruOf } from '../combinations';
import { figure } from '../markdown';
import type { Findings } from '../section';
import { cpuNow } from '../timing';

/** A pack as a visitor gets it: new puzzles, and no warm-up, so loading the PDF code and font counts. */
export async function pdfSection(): Promise<Findings> {
  const start = { cpu: cpuNow(), clock: performance.now() };
  const pdf = await createPdf(samplesOf(suguruOf(15, 'expert'), 50), { playUrl: 'https://example.org/' });
  const clock = (performance.now() - start.clock) / 1000;
  const cpu = (cpuNow() - start.cpu) / 1000;
  const work = 'Making fifty 15×15 experts and their PDF, with solutions and QR codes';
  const measured = `${figure(cpu)} s of CPU; ${Math.round(pdf.length / 1000)} kB`;
  return { targets: [{ work, measured, value: clock, unit: ' s', better: 'lower', must: 3 }], tables: [] };
}
