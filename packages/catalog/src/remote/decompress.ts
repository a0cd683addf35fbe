import { Duplex, pipeline, type Readable, Transform } from 'node:stream'
import zlib from 'node:zlib'
import { type HttpResponse, headerOf } from './network.js'

// Node has it from 22.15 on.
const { createZstdDecompress } = zlib as { createZstdDecompress?(): Duplex }

const DECODERS = new Map<string, () => Duplex[]>([
  ['gzip', () => [zlib.createGunzip()]],
  ['x-gzip', () => [zlib.createGunzip()]],
  ['deflate', () => [Duplex.from(withoutZlibHeader), zlib.createInflateRaw()]],
  ['br', () => [zlib.createBrotliDecompress()]],
  ['zstd', () => [createZstdDecompress?.() ?? missingZstd()]],
])
const MAX_LAYERS = 5

/** The body as it was before any compression, inflated only as far as it is read. Like `fetch`, it ignores an unknown name. */
export function decompressed(response: HttpResponse): Readable {
  const names = headerOf(response, 'content-encoding')
    .toLowerCase()
    .split(/\s*,\s*/)
  const layers = names.reverse().slice(0, MAX_LAYERS)
  const decoders = layers.flatMap((name) => DECODERS.get(name)?.() ?? [])
  // An error reaches whoever reads the last stream.
  if (decoders.length > 0) pipeline([response.body, ...decoders], () => {})
  return decoders.at(-1) ?? response.body
}

function missingZstd(): Duplex {
  const error = new Error('the answer is compressed with zstd, which needs Node 22.15 or later')
  return new Transform({ transform: (_chunk, _encoding, done) => done(error) })
}

/** Servers send "deflate" both with the two bytes of a zlib header and without. */
async function* withoutZlibHeader(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let toSkip: number | undefined
  for await (const chunk of chunks) {
    toSkip ??= chunk.readUInt8() % 16 === 8 ? 2 : 0
    yield chunk.subarray(toSkip)
    toSkip = Math.max(0, toSkip - chunk.length)
  }
}
