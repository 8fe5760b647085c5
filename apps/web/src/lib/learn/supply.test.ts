import { expect, test, vi } from 'vitest';
import { readDiagram, writeDiagram } from './diagram';
import { Supply } from './supply';
import { SYMMETRIES, transform } from './symmetry';
import { topicOf } from './topic';

const { stock } = topicOf('suguru', 'hidden-triple');
const fresh = topicOf('suguru', 'pointing').stock;
const settled = () => new Promise((resolve) => setTimeout(resolve));

const originals = new Map(
  stock.flatMap((written) =>
    Array.from({ length: SYMMETRIES }, (_, each) => [
      writeDiagram(transform(readDiagram(written), each)),
      written,
    ]),
  ),
);

test('a silent worker holds nothing up: the whole stock comes round before any of it repeats', () => {
  const search = vi.fn(() => new Promise(() => {}));
  const supply = new Supply(stock, search, 1);
  const round = () => stock.map(() => writeDiagram(supply.next()));
  const [first, second] = [round(), round()];
  expect(first.map((each) => originals.get(each)).sort()).toEqual([...stock].sort());
  expect(new Set([...first, ...second]).size).toBeGreaterThan(1.5 * stock.length);
  expect(search).toHaveBeenCalledOnce();
});

test('positions are prepared ahead, and each is dealt once', async () => {
  let searches = 0;
  const supply = new Supply(stock, async () => fresh[searches++], 1);
  expect(originals.has(writeDiagram(supply.next()))).toBe(true);
  await settled();
  expect(searches).toBe(2);
  expect([supply.next(), supply.next()].map(writeDiagram)).toEqual(fresh.slice(0, 2));
  await settled();
  expect(writeDiagram(supply.next())).toBe(fresh[2]);
});

test('fruitless searches are repeated with new seeds, but not for ever', async () => {
  const search = vi.fn(async () => null);
  new Supply(stock, search, 1).next();
  await settled();
  expect(new Set(search.mock.calls.flat()).size).toBe(4);
});
