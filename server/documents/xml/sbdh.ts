import { keyOf } from '../en16931/document';
import type { Address, Interchange } from '../model';
import type { XmlElement } from './element';
import { Unreadable } from './unreadable';

const HEADER = 'sbdh:StandardBusinessDocumentHeader';

/** Peppol writes a participant as its ISO 6523 scheme and its identifier: `0088:7300010000001`. */
function addressOf(identifier: XmlElement | undefined): Address | undefined {
  const text = keyOf(identifier);
  if (!text) return undefined;
  const [, qualifier, id] = /^(\d{4}):(.+)$/.exec(text) ?? [];
  return id ? { id, qualifier } : { id: text };
}

/** The business document inside Peppol's wrapper, or the root itself where there is none. */
export function unwrap(root: XmlElement): { payload: XmlElement; interchange?: Interchange } {
  if (root.name !== 'sbdh:StandardBusinessDocument') return { payload: root };
  const payloads = root.children.filter(({ name }) => name !== HEADER);
  const [payload] = payloads;
  if (!payload || payloads.length > 1) {
    throw new Unreadable(
      'sbdh-payload',
      `The wrapper must hold one document, and holds ${payloads.length}.`,
      root.where,
    );
  }
  const created = root.find(`${HEADER}/sbdh:DocumentIdentification/sbdh:CreationDateAndTime`)?.text ?? '';
  return {
    payload,
    interchange: {
      sender: addressOf(root.find(`${HEADER}/sbdh:Sender/sbdh:Identifier`)),
      receiver: addressOf(root.find(`${HEADER}/sbdh:Receiver/sbdh:Identifier`)),
      control: keyOf(root.find(`${HEADER}/sbdh:DocumentIdentification/sbdh:InstanceIdentifier`)),
      preparedAt: /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d)?/.exec(created)?.[0],
    },
  };
}
