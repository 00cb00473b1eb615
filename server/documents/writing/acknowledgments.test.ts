import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { acknowledgmentsFor } from '.';
import { precedent } from './testing/arbitraries';
import {
  documentsIn,
  edifactFile,
  edifactGroup,
  edifactMessage,
  invoiceMessage,
  invoiceSet,
  readBack,
  STAMP,
  x12File,
  x12Group,
  x12Set,
} from './testing/files';

function answersTo(file) {
  const answers = acknowledgmentsFor(documentsIn(file)).map(({ write }) => write(STAMP));
  for (const answer of answers) expect(readBack(answer).problems).toEqual([]);
  return answers;
}
const answerTo = (file) => answersTo(file)[0].content;

describe('X12', () => {
  test('a 997 mirrors the envelope and its test flag, but not its passwords', () => {
    expect(answerTo(x12File([x12Group([invoiceSet('A1')])], { usage: 'T' })).split('~')).toEqual([
      'ISA*00*          *00*          *ZZ*SHOP           *01*ACME           *260309*1405*U*00401*000000007*0*T*:',
      'GS*FA*PAYABLES*SALES*20260309*1405*7*X*004010',
      'ST*997*0001',
      'AK1*IN*42',
      'AK2*810*0001',
      'AK5*A',
      'AK9*A*1*1*1',
      'SE*6*0001',
      'GE*1*7',
      'IEA*1*000000007',
      '',
    ]);
  });

  test('each interchange of a file is answered in its own delimiters and version', () => {
    const first = x12File([x12Group([invoiceSet('A1'), invoiceSet('A2', '0002')])]);
    const second = x12File([x12Group([invoiceSet('A3')], { version: '005010' })], { version: '00501' });
    const file = first + second.replaceAll('*', '|').replaceAll('~', '\n');
    expect(acknowledgmentsFor(documentsIn(file)).map(({ covers }) => covers)).toEqual([[0, 1], [2]]);
    const [one, other] = answersTo(file);
    expect(one.content).toContain('*004010~ST*997*0001~AK1*IN*42~AK2*810*0001~AK5*A~AK2*810*0002~AK5*A~AK9*A*2*2*2~');
    expect(other.content).toContain('|^|00501|000000007|0|P|:\nGS|FA|');
    expect(other.content).toContain('|005010\nST|997|0001\nAK1|IN|42\nAK2|810|0001\nAK5|A\nAK9|A|1|1|1\n');
  });

  test('interchanges with equal envelopes are still answered one by one', () => {
    const file = x12File([x12Group([invoiceSet('A1')])]) + x12File([x12Group([invoiceSet('A2', '0002')])]);
    expect(acknowledgmentsFor(documentsIn(file)).map(({ covers }) => covers)).toEqual([[0], [1]]);
  });

  test('counts with leading zeros and warnings accept', () => {
    const file = x12File([x12Group([invoiceSet('A1')])]).replace('GE*1*42', 'GE*00001*42');
    expect(answerTo(file)).toContain('AK5*A~AK9*A*1*1*1~');
    expect(answerTo(file.replace('SE*', 'SE*0').replace('IEA*1*0', 'IEA*1*9'))).toContain('AK5*A~AK9*A*1*1*1~');
  });

  test("an invoice's invalid date rejects it, and names the element", () => {
    const file = x12File([x12Group([invoiceSet('A1')])]).replace('BIG*20260301', 'BIG*20261301');
    expect(answerTo(file)).toContain('AK3*BIG*2**8~AK4*1**8~AK5*R*5~');
  });

  test('a broken business rule is no fault of syntax', () => {
    const [invoice] = documentsIn(x12File([x12Group([invoiceSet('A1')])]));
    invoice.problems.push({ severity: 'error', code: 'BR-CO-10', message: 'Off', where: 'TDS', stage: 'semantics' });
    expect(acknowledgmentsFor([invoice])[0].write(STAMP).content).toContain('AK5*A~');
  });

  test.each([
    ['a bad number', invoiceSet('A2', '0002', 'ten'), 'AK3*TDS*4**8~AK4*1**6~AK5*R*5~'],
    ['a missing element', invoiceSet('', '0002'), 'AK3*BIG*2**8~AK4*2**1~AK5*R*5~'],
    ['a missing segment', x12Set('810', '0002', 'BIG*20260301*A2'), 'AK3*TDS*1**3~AK5*R*5~'],
    ['a stray delimiter', x12Set('810', '0002', 'BIG*20260301*A2', 'oops', 'TDS*1'), 'AK3*ZZZ*3**1~AK5*R*5~'],
    ['a wrong count', invoiceSet('A2', '0002').with(-1, 'SE*9*0002'), 'AK5*R*4~'],
    ['a lost trailer', invoiceSet('A2', '0002').slice(0, -1), 'AK5*R*2~'],
  ])('%s rejects its set alone', (_, set, notes) => {
    expect(answerTo(x12File([x12Group([invoiceSet('A1'), set])]))).toContain(`AK5*A~AK2*810*0002~${notes}AK9*P*2*2*1~`);
  });

  test("a group's fault rejects that group alone", () => {
    const groups = [x12Group([invoiceSet('A1')]).with(-1, 'GE*2*42'), x12Group([invoiceSet('A2')], { control: '43' })];
    expect(answerTo(x12File(groups))).toContain(
      'AK1*IN*42~AK9*R*1*1*0*5~SE*4*0001~ST*997*0002~AK1*IN*43~AK2*810*0001~AK5*A~AK9*A*1*1*1~SE*6*0002~GE*2*7~',
    );
  });

  test("an interchange's fault is named in a TA1 and rejects every group", () => {
    const answer = answerTo(x12File([x12Group([invoiceSet('A1')])]).replace(/IEA.*/, ''));
    expect(answer).toContain(':~TA1*000000905*260301*0900*R*023~GS*FA*');
    expect(answer).toContain('AK1*IN*42~AK9*R*1*1*0~');
  });

  test('sets in no group are answered by a TA1 alone', () => {
    const [answer] = answersTo(x12File([invoiceSet('A1')]).replace('IEA*0', 'IEA*1'));
    expect(answer.type).toBe('TA1');
    expect(answer.content).toMatch(/:~TA1\*000000905\*260301\*0900\*A\*000~IEA\*0\*000000007~$/);
  });

  test('a HIPAA group gets a 999, and its neighbour a 997 in a group of its own', () => {
    const hipaa = x12Group([x12Set('820', '0001', 'TRN*1*9')], { code: 'RA', version: '005010X218' });
    const plain = x12Group([invoiceSet('A1')], { control: '43', version: '005010' });
    const [{ type, content }] = answersTo(x12File([hipaa, plain], { version: '00501' }));
    expect(type).toBe('999');
    expect(content).toContain(
      '*7*X*005010X231A1~ST*999*0001*005010X231A1~AK1*RA*42*005010X218~AK2*820*0001*005010X218~IK3*BPR*1**3~IK5*R*5~',
    );
    expect(content).toContain('*10007*X*005010~ST*997*0001~AK1*IN*43~');
  });

  test('the control number rolls over past nine digits', () => {
    const [{ write }] = acknowledgmentsFor(documentsIn(x12File([x12Group([invoiceSet('A1')])])));
    expect(write({ ...STAMP, control: 1_000_000_000 }).content).toMatch(/GE\*1\*1~IEA\*1\*000000001~$/);
  });

  test('a group too large to list names only its rejected sets', () => {
    const [good, bad] = documentsIn(x12File([x12Group([invoiceSet('A1'), invoiceSet('', '0002')])]));
    const written = acknowledgmentsFor([...Array(100_000).fill(good), bad])[0].write(STAMP);
    expect(written.content).toContain(
      'AK1*IN*42~AK2*810*0002~AK3*BIG*2**8~AK4*2**1~AK5*R*5~AK9*P*100001*100001*100000~',
    );
  });
});

describe('EDIFACT', () => {
  test('a CONTRL mirrors the envelope and its test flag, but not its password', () => {
    expect(answerTo(edifactFile([invoiceMessage('A1')], { test: true })).split("'")).toEqual([
      'UNA:+.? ',
      'UNB+UNOA:3+SHOP:ZZZ+ACME:14+260309:1405+7++++++1',
      'UNH+1+CONTRL:D:3:UN',
      'UCI+REF9+ACME:14+SHOP:ZZZ+7',
      'UCM+1+INVOIC:D:96A:UN+7',
      'UNT+4+1',
      'UNZ+1+7',
      '',
    ]);
  });

  test('syntax version 4 has its own date and CONTRL', () => {
    expect(answerTo(edifactFile([invoiceMessage('A1')], { syntax: 'UNOC:4' }))).toContain(
      "UNA:+.?*'UNB+UNOC:4+SHOP:ZZZ+ACME:14+20260309:1405+7'UNH+1+CONTRL:4:1:UN'",
    );
  });

  test.each([
    ['a bad number', invoiceMessage('A2', '2', 'ten'), "4'UCS+4'UCD+37+2:2'"],
    ['a missing element', invoiceMessage('', '2'), "4'UCS+2'UCD+13+3'"],
    ['a missing segment', edifactMessage('INVOIC', '2', 'BGM+380+A2'), "4'UCS+1+13'"],
    ['a wrong count', invoiceMessage('A2', '2').with(-1, 'UNT+9+2'), "4+29+UNT+2'"],
  ])('%s rejects its message alone', (_, message, notes) => {
    expect(answerTo(edifactFile([invoiceMessage('A1'), message]))).toContain(
      `ZZZ+7'UCM+1+INVOIC:D:96A:UN+7'UCM+2+INVOIC:D:96A:UN+${notes}UNT+`,
    );
  });

  test("a group's fault rejects that group alone", () => {
    const groups = [
      edifactGroup('5', [invoiceMessage('A1')]).with(-1, 'UNE+3+5'),
      edifactGroup('6', [invoiceMessage('A2')]),
    ];
    expect(answerTo(edifactFile(groups))).toContain(
      "ZZZ+7'UCF+5+SALES+PAYABLES+4+29+UNE+2'UCF+6+SALES+PAYABLES+7'UCM+1+INVOIC:D:96A:UN+7'UNT+",
    );
  });

  test("an interchange's fault rejects all of it", () => {
    expect(answerTo(edifactFile([invoiceMessage('A1')]).replace('UNZ+1', 'UNZ+2'))).toContain(
      "UCI+REF9+ACME:14+SHOP:ZZZ+4+29+UNZ+2'UNT+",
    );
  });
});

test.each([
  ['a 997', x12File([x12Group([x12Set('997', '0001', 'AK1*PO*1', 'AK9*A*1*1*1')], { code: 'FA' })])],
  ['a broken 999', x12File([x12Group([x12Set('999', '0001')], { code: 'FA' })])],
  ['a TA1', x12File([['TA1*000000001*260301*0900*R*025']])],
  ['a CONTRL', edifactFile([edifactMessage('CONTRL', '1', 'UCI+1+SHOP+ACME+7')])],
  ['a group without an envelope', `${x12Group([invoiceSet('A1')]).join('~')}~`],
  ['a message without an envelope', `${invoiceMessage('A1').join("'")}'`],
  ['XML', '<Invoice xmlns="urn:oasis:names:specification:ubl:schema:xsd:Invoice-2"/>'],
])('%s is not acknowledged', (_, file) => {
  expect(documentsIn(file)).toHaveLength(1);
  expect(answersTo(file)).toEqual([]);
});

test('an acknowledgment that travels with an invoice is left out of the answer', () => {
  const file = edifactFile([edifactMessage('CONTRL', '1', 'UCI+1+SHOP+ACME+7'), invoiceMessage('A1', '2')]);
  expect(acknowledgmentsFor(documentsIn(file))[0].covers).toEqual([1]);
  expect(answerTo(file)).not.toContain('UCM+1');
});

test('an acknowledgment reads back with the same keys, whatever the characters and delimiters', () => {
  fc.assert(
    fc.property(precedent({ x12: '810', edifact: 'INVOIC' }), (received) => {
      const written = acknowledgmentsFor([received])[0].write(STAMP);
      const { documents, problems } = readBack(written);
      expect(problems).toEqual([]);
      const { sender, receiver } = received.interchange;
      expect(documents).toMatchObject([{ test: received.test, interchange: { sender: receiver, receiver: sender } }]);
      expect(documents[0].receipts.at(-1).messages).toMatchObject([{ control: received.control, verdict: 'accepted' }]);
      if (received.standard === 'x12') expect(written.content.slice(106, 108)).toBe('GS');
    }),
    { seed: 997, numRuns: 500 },
  );
});
