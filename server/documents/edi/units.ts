import { codeList } from './codes';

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
};

const X12_UNITS = codeList({ ...X12, EA: 'EA PC UN PCE', CA: 'CA CS' });
const EDIFACT_UNITS = codeList({ EA: 'EA PCE C62 H87 NAR NMB PCS PC', CA: 'CA CS XCS', KGM: 'KG' });

export const x12Unit = (code: string): string | undefined => X12_UNITS.get(code) ?? (code || undefined);
export const edifactUnit = (code: string): string | undefined => EDIFACT_UNITS.get(code) ?? (code || undefined);
