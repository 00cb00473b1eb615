import type { Problem } from '../documents/model';
import type { Status } from '../store/types';

export interface Arrival {
  bytes: Buffer;
  actorId: number;
  name?: string;
  /** A past file: its documents count from their own dates. */
  backfill?: boolean;
  /** For a cXML response, the payloadID of its request. */
  inReplyTo?: string;
  /** What the gateway that handed it over knows of it. */
  transport?: { messageId?: string; sender?: string };
}

export interface DocumentResult {
  id: string;
  type: string;
  number: string | null;
  status: Status;
  reason: string | null;
  cycles: string[];
  problems: Problem[];
}

export interface IntakeResult {
  id: string;
  /** Empty when nothing in the file could be read. */
  documents: DocumentResult[];
  /** Faults that belong to no document. */
  problems: Problem[];
}
