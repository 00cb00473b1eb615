import { readDocuments } from '../../read';
import { toCii } from './cii';
import { toUbl } from './ubl';

export const SYNTAXES = [
  { syntax: 'ubl', write: (invoice) => toUbl(invoice) },
  { syntax: 'cii', write: toCii },
];

export function documentIn(content) {
  const { documents, problems } = readDocuments(Buffer.from(content));
  const [document] = documents;
  if (!document) throw new Error(problems[0].message);
  return document;
}

/** The one problem of a file that holds no document. */
export function refusalOf(content) {
  const { documents, problems } = readDocuments(Buffer.from(content));
  if ([...documents].length > 0 || problems.length !== 1) throw new Error('The file was not refused');
  return problems[0];
}

export const codesIn = (content) => [...new Set(documentIn(content).problems.map(({ code }) => code))].sort();
