import { documentIn } from './read';

/** An 810 from ACME to SHOP with these segments after its BIG. */
export function x12Invoice(body, big = 'BIG*20260301*A-17') {
  const segments = [big, ...body.split(/\s*~\s*/)];
  return documentIn(
    [
      'ISA*00*          *00*          *ZZ*ACME           *ZZ*SHOP           *260301*0900*U*00401*000000001*0*P*>',
      'GS*IN*ACME*SHOP*20260301*0900*1*X*004010',
      'ST*810*0001',
      ...segments,
      `SE*${segments.length + 2}*0001`,
      'GE*1*1',
      'IEA*1*000000001~',
    ].join('~'),
  );
}

/** An INVOIC without an envelope, with these segments after its date. */
export function edifactInvoice(body, type = '380') {
  const segments = [`BGM+${type}+A-17+9`, 'DTM+137:20260301:102', ...body.split(/\s*'\s*/)];
  return documentIn(['UNH+1+INVOIC:D:96A:UN', ...segments, `UNT+${segments.length + 2}+1'`].join("'"));
}
