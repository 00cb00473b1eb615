import { z } from 'zod';
import { code, optionalCode, withoutExponent, words } from './codes';
import { THRESHOLD_FIGURES, thresholdHeaders, thresholdRow } from './threshold-kind';

export const REFERENCE_KINDS = ['suppliers', 'items'] as const;
export type ReferenceKind = (typeof REFERENCE_KINDS)[number];
/** The ERP's codes, and the thresholds of stock positions. */
export type TableKind = ReferenceKind | 'thresholds';
export type ReferenceRow = Record<string, string | null | undefined>;

export const REFERENCE_LIMITS = { bytes: 64 * 1024 * 1024, rows: 500_000 };

interface Kind {
  table: string;
  /** The fields that tell one row from another. The first is the code that partners write. */
  key: [string, ...string[]];
  /** By column of the table. A header that two fields list goes to the first that has no surer one. */
  headers: Record<string, string[]>;
  /** The columns that a file must have besides the first of the key: one of these. */
  needs: string[];
  /** The fields in which two rows of one key may not differ. */
  decisive: string[];
  row: z.ZodType<ReferenceRow>;
}

const remark = words(1000)
  .nullish()
  .transform((text) => (text === '' ? null : text));

const pack = z
  .union([z.string(), z.number()], 'must be a number')
  .transform((given, context) => {
    const text = withoutExponent(String(given).normalize('NFKC').replace(/\s/g, ''));
    if (text === '') return null;
    if (/^\d{1,3}[.,]\d{3}$/.test(text))
      context.addIssue(`${text} can be read two ways. Write a whole number, without separators`);
    const [, whole] = /^0*([1-9]\d{0,8})(?:[.,]0+)?$/.exec(text) ?? [];
    if (!whole && context.issues.length === 0) context.addIssue('must be a whole number from 1: the eaches in a case');
    return whole ?? null;
  })
  .nullish();

const OUR_CODE = ['code', 'ERP code', 'internal code', 'our code', 'code ERP', 'code interne', 'ERP id', 'ERP'];
const SUPPLIER_CODE = [
  'supplier code',
  'vendor code',
  'supplier number',
  'vendor number',
  'vendor no',
  'code fournisseur',
  'numéro fournisseur',
  'n° fournisseur',
];
const SUPPLIER = ['supplier id', 'vendor id', 'supplier', 'vendor', 'fournisseur'];
const ITEM_CODE = [
  'item code',
  'item number',
  'item no',
  'SKU',
  'product code',
  'part number',
  'code article',
  'code produit',
  'référence',
];

export const KINDS: Record<TableKind, Kind> = {
  suppliers: {
    table: 'supplier_reference',
    key: ['identifier'],
    headers: {
      identifier: [
        'identifier',
        'EDI id',
        'GLN',
        'identifiant',
        'EDI identifier',
        'identifiant EDI',
        'DUNS',
        'SIRET',
        'SIREN',
        'id',
        ...SUPPLIER,
        ...SUPPLIER_CODE,
      ],
      code: [...OUR_CODE, ...SUPPLIER_CODE, 'account', 'compte'],
      name: [
        'name',
        'supplier name',
        'vendor name',
        'company',
        'nom',
        'raison sociale',
        'nom fournisseur',
        'supplier',
        'vendor',
        'fournisseur',
      ],
    },
    needs: ['code'],
    decisive: ['code'],
    row: z.strictObject({ identifier: code, code, name: remark }),
  },
  items: {
    table: 'item_reference',
    key: ['item', 'supplier'],
    headers: {
      item: [
        'item',
        'GTIN',
        'EAN',
        'supplier item',
        'UPC',
        'EAN13',
        'code EAN',
        'barcode',
        'code-barres',
        'supplier item code',
        'supplier SKU',
        'vendor item',
        'vendor part number',
        'référence fournisseur',
        'réf fournisseur',
        'article',
        ...ITEM_CODE,
      ],
      supplier: ['supplier', ...SUPPLIER, ...SUPPLIER_CODE],
      code: [...OUR_CODE, 'material', 'material number', 'référence interne', ...ITEM_CODE],
      description: ['description', 'name', 'item name', 'product name', 'label', 'désignation', 'libellé', 'nom'],
      pack: [
        'pack',
        'pack size',
        'case pack',
        'units per case',
        'eaches per case',
        'colisage',
        'PCB',
        'conditionnement',
      ],
    },
    needs: ['code'],
    decisive: ['code', 'pack'],
    row: z.strictObject({ item: code, supplier: optionalCode.default(''), code, description: remark, pack }),
  },
  thresholds: {
    table: 'threshold_reference',
    key: ['item', 'location', 'partner'],
    headers: thresholdHeaders(ITEM_CODE),
    needs: THRESHOLD_FIGURES,
    decisive: THRESHOLD_FIGURES,
    row: thresholdRow,
  },
};
