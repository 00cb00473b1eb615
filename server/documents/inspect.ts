import { orderNumbersOf } from './edi/lines';
import { findingsOn } from './en16931/edi-findings';
import type { Problem, Standard } from './model';
import { readDocuments } from './read';

interface InspectedDocument {
  type: string;
  sender: string | null;
  receiver: string | null;
  number: string | null;
  orderNumbers: string[];
  total: string | null;
  currency: string | null;
}

interface Inspection {
  standard: Standard | null;
  documents: InspectedDocument[];
  problems: Omit<Problem, 'place'>[];
  /** What intake finds in the content of a received 810 or INVOIC. The file is well formed all the same. */
  invoiceFindings: Omit<Problem, 'place'>[];
}

const MOST_PROBLEMS = 50_000;

const shown = ({ severity, code, message, where }: Problem) => ({ severity, code, message, where });

/** What a file holds: the body of `edicycle inspect --json`. */
export function inspect(bytes: Buffer): Inspection {
  const reading = readDocuments(bytes);
  const documents: InspectedDocument[] = [];
  // The documents of one envelope share its problems, as the same objects.
  const problems = new Set<Problem>();
  const invoiceFindings: Inspection['invoiceFindings'] = [];
  let faulty = false;
  for (const document of reading.documents) {
    // The sender and receiver here are those of an EDI or cXML envelope, which Peppol's wrapper is not.
    const envelope =
      document.interchange?.delimiters || document.standard === 'cxml' ? document.interchange : undefined;
    documents.push({
      type: document.type,
      sender: envelope?.sender?.id ?? null,
      receiver: envelope?.receiver?.id ?? null,
      number: document.number ?? null,
      orderNumbers: orderNumbersOf(document),
      total: document.total ?? null,
      currency: document.currency ?? null,
    });
    for (const problem of document.problems) {
      if (problems.size < MOST_PROBLEMS || (problem.severity === 'error' && !faulty)) problems.add(problem);
      faulty ||= problem.severity === 'error';
    }
    if (document.kind !== 'invoice' || document.nature === 'pro-forma') continue;
    for (const finding of findingsOn(document, false))
      invoiceFindings.push(shown({ ...finding, where: `${finding.where}, in invoice ${document.number}` }));
  }
  return {
    standard: reading.standard ?? null,
    documents,
    problems: [...problems, ...reading.problems].map(shown),
    invoiceFindings,
  };
}
