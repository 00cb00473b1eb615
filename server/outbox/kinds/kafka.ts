import { attempt } from '../attempts';
import { type KafkaRecord, listTopics, openProducer } from '../kafka-client';
import type { DestinationOf } from '../settings';
import type { Attempt, Parcel, Sender } from '../types';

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

const keyOf = ({ event }: Parcel): string => event.subject ?? event.id;

export function kafkaSender(destination: DestinationOf<'kafka'>, timeout: number): Sender {
  const { partitionOf, produce, close } = openProducer(destination, timeout);
  const topicOf = ({ event }: Parcel) => destination.topic ?? event.type;

  // A request is for one partition. When one of several refuses, kafkajs sends again to those that shared its broker
  // or have yet to answer, and in the end fails them all.
  function requestsFor(parcels: Parcel[]): Request[] {
    const requests: Request[] = [];
    const filling = new Map<string, Request>();
    for (const parcel of parcels) {
      const [topic, key, value] = [topicOf(parcel), keyOf(parcel), JSON.stringify(parcel.event)];
      const place = `${topic} ${partitionOf(topic, key)}`;
      const bytes = Buffer.byteLength(value) + RECORD_OVERHEAD;
      let request = filling.get(place);
      if (!request || request.bytes + bytes > REQUEST_BYTES) {
        request = { topic, parcels: [], records: [], bytes: 0 };
        filling.set(place, request);
        requests.push(request);
      }
      request.parcels.push(parcel);
      request.records.push({ key, value, headers: HEADERS });
      request.bytes += bytes;
    }
    return requests;
  }

  async function deliver(parcels: Parcel[]): Promise<Attempt[]> {
    const sent = requestsFor(parcels).map((each) => attempt(each.parcels, () => produce(each.topic, each.records)));
    return (await Promise.all(sent)).flat();
  }

  return {
    batch: 2000,
    async send(parcels) {
      // A topic's first message goes ahead, to learn its partitions.
      const ahead = new Map<string, Parcel>();
      for (const parcel of parcels) {
        const topic = topicOf(parcel);
        if (!ahead.has(topic) && partitionOf(topic, keyOf(parcel)) === undefined) ahead.set(topic, parcel);
      }
      const first = await deliver([...ahead.values()]);
      // Where it failed before learning them, the others share its error: they could not be sent a partition at a time.
      const errors = new Map(first.map(({ parcel, error }) => [topicOf(parcel), error]));
      const unsent: Attempt[] = [];
      const rest: Parcel[] = [];
      for (const parcel of parcels) {
        const topic = topicOf(parcel);
        if (ahead.get(topic) === parcel) continue;
        const error = errors.get(topic);
        if (error !== undefined && partitionOf(topic, keyOf(parcel)) === undefined) unsent.push({ parcel, error });
        else rest.push(parcel);
      }
      return [...first, ...unsent, ...(await deliver(rest))];
    },
    probe: () => listTopics(destination, timeout).then(() => 'The brokers answer'),
    close,
  };
}
