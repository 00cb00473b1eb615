import { expect, test } from 'vitest';
import { excerptOf, SHOWN_BYTES } from './excerpt';

const envelope = { version: 'UNOC:3', delimiters: { element: '+', component: ':', segment: "'", release: '?' } };
const HEADER = "UNB+UNOC:3+FERNHILL+KESTREL+260301:0900+1+OPENSESAME'";

test.each(['latin1', 'utf8', 'utf16le'] as const)('a file in %s is shown masked, a segment to a line', (encoding) => {
  const file = Buffer.from(`${HEADER}NAD+SU+++L?'Été'\nUNZ+0+1'`, encoding);
  expect(excerptOf(file, envelope)).toEqual({
    text: "UNB+UNOC:3+FERNHILL+KESTREL+260301:0900+1+XXXXXXXXXX'\nNAD+SU+++L?'Été'\nUNZ+0+1'",
    cut: false,
  });
});

test.each(['', 'x', 'xx'])('a large file is cut between characters (shifted by "%s")', (shift) => {
  const { text, cut } = excerptOf(Buffer.from(`${HEADER}FTX+${shift}${'€'.repeat(SHOWN_BYTES)}'`), envelope);
  expect(cut).toBe(true);
  expect(text.slice(-2)).toBe('€€');
  expect(text.length).toBeLessThan(SHOWN_BYTES);
});
