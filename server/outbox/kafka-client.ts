// With its fixes, the only file that knows kafkajs.
import kafkajs, { type PartitionMetadata, type SASLOptions } from 'kafkajs';
import { fromEnvironment } from '../runtime/setting-values';
import './kafka-fixes';
import type { KafkaConnection } from './settings';

const { Kafka, logLevel, Partitioners } = kafkajs;
const ALL_REPLICAS = -1;
const HEARTBEAT_MS = 2000;

function clientFor({ brokersEnv, tls, sasl }: KafkaConnection, requestTimeout: number) {
  const credentials = sasl && {
    mechanism: sasl.mechanism,
    username: fromEnvironment(sasl.usernameEnv),
    password: fromEnvironment(sasl.passwordEnv),
  };
  return new Kafka({
    clientId: 'edicycle',
    brokers: fromEnvironment(brokersEnv)
      .split(/[\s,]+/)
      .filter(Boolean),
    ssl: tls,
    sasl: credentials as SASLOptions | undefined,
    connectionTimeout: Math.min(5000, requestTimeout),
    requestTimeout,
    // Enough for a leader's election or a new topic. Longer waits are ours, where they are seen.
    retry: { retries: 2, initialRetryTime: 100 },
    logLevel: logLevel.NOTHING,
  });
}

export async function listTopics(connection: KafkaConnection, timeout: number): Promise<string[]> {
  const admin = clientFor(connection, timeout).admin({ retry: { retries: 0 } });
  try {
    await admin.connect();
    return await admin.listTopics();
  } finally {
    await admin.disconnect();
  }
}

export interface KafkaRecord {
  key: string;
  value: string;
  headers: Record<string, string>;
}

// It is not idempotent: kafkajs gives a failed batch's sequence numbers to the next batch, which a broker that had
// written the first would acknowledge and drop. A repeat is better than that.
export function openProducer(connection: KafkaConnection, timeout: number) {
  // It hashes keys as the Java client does.
  const partitioner = Partitioners.DefaultPartitioner();
  const partitions = new Map<string, PartitionMetadata[]>();
  const producer = clientFor(connection, timeout).producer({
    createPartitioner: () => (choice) => {
      partitions.set(choice.topic, choice.partitionMetadata);
      return partitioner(choice);
    },
    retry: { retries: 2, initialRetryTime: 100 },
  });
  let connected: Promise<void> | undefined;
  return {
    /** Known once something has been sent to the topic. */
    partitionOf(topic: string, key: string): number | undefined {
      const partitionMetadata = partitions.get(topic);
      return partitionMetadata && partitioner({ topic, partitionMetadata, message: { key, value: null } });
    },
    async produce(topic: string, messages: KafkaRecord[]): Promise<void> {
      connected ??= producer.connect();
      await connected;
      await producer.send({ topic, messages, acks: ALL_REPLICAS, timeout });
    },
    close: () => producer.disconnect(),
  };
}

export interface ConsumedRecord {
  partition: number;
  offset: string;
  value: Buffer | null;
}

/** Runs until `signal` aborts, and throws if Kafka or `take` fails. Offsets are committed only once `take` is done. */
export async function consume(
  { topic, group, ...connection }: KafkaConnection & { topic: string; group: string },
  take: (records: ConsumedRecord[]) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const consumer = clientFor(connection, 30_000).consumer({
    groupId: group,
    // By default a misspelt topic would be made, and stay empty with no word of it.
    allowAutoTopicCreation: false,
    sessionTimeout: 10_000,
    rebalanceTimeout: 20_000,
    heartbeatInterval: HEARTBEAT_MS,
    maxWaitTimeInMs: 500,
    retry: { retries: 2, initialRetryTime: 100, restartOnFailure: async () => false },
  });
  let end = (_?: Error) => {};
  const ended = new Promise<Error | undefined>((resolve) => {
    end = resolve;
  });
  const stop = () => end();
  signal.addEventListener('abort', stop);
  consumer.on(consumer.events.CRASH, ({ payload }) => end(payload.error));
  try {
    await consumer.connect();
    await consumer.subscribe({ topic, fromBeginning: true });
    await consumer.run({
      async eachBatch({ batch: { partition, messages }, heartbeat }) {
        // A failed heartbeat shows again when the offsets are committed.
        const beating = setInterval(() => heartbeat().catch(() => {}), HEARTBEAT_MS);
        const records = messages.map(({ offset, value }) => ({ partition, offset, value }));
        await take(records).finally(() => clearInterval(beating));
      },
    });
    const error = await ended;
    if (error) throw error;
  } finally {
    signal.removeEventListener('abort', stop);
    await consumer.disconnect();
  }
}
