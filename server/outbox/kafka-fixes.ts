// What kafkajs 2.2.4, its last release, lacks or gets wrong.
import { decompress as fromZstd } from 'fzstd';
import kafkajs from 'kafkajs';
// @ts-expect-error It has no types.
import RequestQueue from 'kafkajs/src/network/requestQueue/index.js';
// @ts-expect-error It has no types.
import snappyCodec from 'kafkajs-snappy';
// @ts-expect-error It has no types.
import lz4 from 'lz4js';

const { CompressionCodecs, CompressionTypes } = kafkajs;

const reading = (decompress: (bytes: Buffer) => Uint8Array) => () => ({
  decompress: async (bytes: Buffer) => Buffer.from(decompress(bytes)),
});

// The producer chooses the compression, and one batch that we could not read would stop its partition.
CompressionCodecs[CompressionTypes.Snappy] = snappyCodec;
CompressionCodecs[CompressionTypes.LZ4] = reading(lz4.decompress);
CompressionCodecs[CompressionTypes.ZSTD] = reading(fromZstd);

// With nothing pending it sets a timer for a time past, again and again: a thousand a second for each connection.
const { scheduleCheckPendingRequests } = RequestQueue.prototype;
RequestQueue.prototype.scheduleCheckPendingRequests = function (this: { pending: unknown[] }) {
  if (this.pending.length > 0) scheduleCheckPendingRequests.call(this);
};
