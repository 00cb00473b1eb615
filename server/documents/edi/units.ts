import type { Decimal, Line } from '../model';
import { codeList, repeating } from './codes';

/** X12's own unit codes (element 355) as UN/ECE Recommendation 20 spells them. */
const X12 = {
  KGM: 'KG',
  GRM: 'GR',
  LBR: 'LB',
  ONZ: 'OZ',
  LTR: 'LT',
  MLT: 'ML',
  GLL: 'GA',
  MTR: 'MR',
  FOT: 'FT',
  INH: 'IN',
  YRD: 'YD',
  MTK: 'SM',
  FTK: 'SF',
  TNE: 'MP',
  HUR: 'HR',
  DAY: 'DA',
  DZN: 'DZ',
  CEN: 'HU',
  MIL: 'TH',
  SET: 'ST',
  MGM: 'ME',
  CWA: 'CW',
  STN: 'TN',
  LTN: 'LG',
  MMT: 'MM',
  CMT: 'CM',
  KMT: 'DK',
  MTQ: 'CR',
  FTQ: 'CF',
  OZA: 'FO',
  PTL: 'PT',
  QTL: 'QT',
  GRO: 'GS',
};

const X12_UNITS = codeList({ ...X12, EA: 'EA PC UN PCE', CA: 'CA CS' });
/** XML writes Recommendation 21's packages with an X. */
const EDIFACT_UNITS = codeList({
  EA: 'EA PCE C62 H87 NAR NMB PCS PC XPP',
  CA: 'CA CS XCS',
  KGM: 'KG',
  BG: 'XBG',
  BO: 'XBO',
  BX: 'XBX',
  CT: 'XCT',
  PK: 'XPK',
});

export const x12Unit = repeating((code) => X12_UNITS.get(code) ?? (code || undefined));
export const edifactUnit = repeating((code) => EDIFACT_UNITS.get(code) ?? (code || undefined));

/** Exact sizes, in eaches, grams, metres and litres. */
const SIZES = {
  count: {
    EA: '1',
    PR: '2',
    NPR: '2',
    DZ: '12',
    DZN: '12',
    DPC: '12',
    CEN: '100',
    GRO: '144',
    MIL: '1000',
    T3: '1000',
  },
  mass: {
    MGM: '0.001',
    GRM: '1',
    KGM: '1000',
    DTN: '100000',
    TNE: '1000000',
    ONZ: '28.349523125',
    LBR: '453.59237',
    CWA: '45359.237',
    STN: '907184.74',
    LTN: '1016046.9088',
  },
  length: { MMT: '0.001', CMT: '0.01', DMT: '0.1', MTR: '1', KMT: '1000', INH: '0.0254', FOT: '0.3048', YRD: '0.9144' },
  volume: {
    MLT: '0.001',
    CMQ: '0.001',
    CLT: '0.01',
    DLT: '0.1',
    LTR: '1',
    DMQ: '1',
    HLT: '100',
    MTQ: '1000',
    OZA: '0.0295735295625',
    PTL: '0.473176473',
    QTL: '0.946352946',
    GLL: '3.785411784',
    GLI: '4.54609',
    FTQ: '28.316846592',
  },
};

interface Measure {
  of: string;
  size: Decimal;
}

const MEASURES = new Map<string, Measure>(
  Object.entries(SIZES).flatMap(([of, sizes]) => Object.entries(sizes).map(([unit, size]) => [unit, { of, size }])),
);

/** Cases, cartons, boxes, packs, bags, sacks, bundles, trays and crates. A pack never counts what a pallet holds. */
const PACKAGES = new Set('CA CT BX PK PH PA XPA NMP BG SJ SA XSA BD BE XBE TY PU XPU CP CR XCR'.split(' '));

type Packed = Pick<Line, 'pack'> & { unit: string };

/** A package without a pack takes the other line's, unless that one counts another kind of package. */
function measureOf({ unit, pack }: Packed, other: Packed): Measure | undefined {
  if (!PACKAGES.has(unit)) return MEASURES.get(unit);
  const size = pack ?? (PACKAGES.has(other.unit) ? undefined : other.pack);
  return size !== undefined && Number(size) > 0 ? { of: 'count', size } : undefined;
}

/** The sizes of two units in a common one, or nothing where they cannot be compared. */
export function sizesOf(a: Packed, b: Packed): [Decimal, Decimal] | undefined {
  const [first, second] = [measureOf(a, b), measureOf(b, a)];
  return first && first.of === second?.of ? [first.size, second.size] : undefined;
}
