import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { previewPdf } from './pack/preview-pdf';
import { toSvg } from './svg';
import { suguruPack, takuzuPack, withSigns } from './testing/samples';

const digest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 12);

test('pictures and packs stay as released unless a newer option is set', () => {
  const [tall] = suguruPack(1, { width: 4, height: 11 });
  const signed = withSigns(takuzuPack(1)[0]);
  const drawings = [
    toSvg(tall, { grid: tall.solution, title: 'Monday' }),
    toSvg(signed),
    previewPdf([tall, signed], { perPage: 6, playUrl: 'https://example.org/' }).svg,
  ];
  expect(drawings.map(digest)).toEqual(['393774ed11c7', 'de616e34472d', 'c3b833d685de']);
});
