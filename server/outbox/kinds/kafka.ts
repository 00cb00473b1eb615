import { attempt } from '../attempts';
import { type KafkaRecord, listTopics, openProducer } from '../kafka-client';
import type { DestinationOf } from '../settings';
import type { Parcel, Sender } from '../types';

/** Under a broker's default limit of 1 MB. A larger message travels alone, so that its refusal fails no other. */
const REQUEST_BYTES = 512 * 1024;
const RECORD_OVERHEAD = 200;
const HEADERS = { 'content-type': 'application/cloudevents+json; charset=UTF-8' };

interface Request {
  topic: string;
  parcels: Parcel[];
  records: KafkaRecord[];
  bytes: number;
}

function requestsFor(parcels: Parcel[], fixedTopic: string | undefined): Request[] {
  const requests: Request[] = [];
  const filling = new Map<string, Request>();
  for (const parcel of parcels) {
    const { event } = parcel;
    const topic = fixedTopic ?? event.type;
    const value = JSON.stringify(event);
    const bytes = Buffer.byteLength(value) + RECORD_OVERHEAD;
    let request = filling.get(topic);
    if (!request || request.bytes + bytes > REQUEST_BYTES) {
      request = { topic, parcels: [], records: [], bytes: 0 };
      filling.set(topic, request);
      requests.push(request);
    }
    request.parcels.push(parcel);
    request.records.push({ key: event.subject ?? event.id, value, headers: HEADERS });
    request.bytes += bytes;
  }
  return requests;
}

export function kafkaSender(destination: DestinationOf<'kafka'>, timeout: number): Sender {
  const { produce, close } = openProducer(destination, timeout);
  return {
    batch: 2000,
    async send(parcels) {
      const sent = requestsFor(parcels, destination.topic).map((request) =>
        attempt(request.parcels, () => produce(request.topic, request.records)),
      );
      return (await Promise.all(sent)).flat();
    },
    probe: () => listTopics(destination, timeout).then(() => 'The brokers answer'),
    close,
  };
}
