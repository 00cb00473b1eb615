import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from './decode';

const windows = (text) => iconv.encode(text, 'windows-1252');

test.each(['Société', 'SOCIÉTÉ', 'Müller', 'Baker’s', '\ufeffname'])(
  '%s in UTF-8 is not garbled by a stray byte',
  (text) => {
    const mixed = Buffer.concat([Buffer.from(`${text}\nplain\n`), windows('café\n')]);
    expect(() => decodeText(mixed)).toThrow('Line 3 is not UTF-8');
  },
);

test.each(['SÃO PAULO', 'CAFÉ\u00a0: 5\u00a0€', 'CHÂTEAU, « râpé »', 'IRMÃ\u00a0LDA'])(
  '%s is read from Windows-1252',
  (text) => {
    expect(decodeText(windows(`${text} é`))).toBe(`${text} é`);
  },
);
