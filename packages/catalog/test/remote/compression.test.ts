import zlib from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { JSON_TYPE, raw, STREAM_TYPE, serve, setUp } from './harness.js'

const answer = (id, text) => JSON.stringify({ jsonrpc: '2.0', id, result: { content: [{ type: 'text', text }] } })

async function open(respond, entry) {
  const { url } = await serve({ kind: 'sessions', ...raw(respond) })
  return setUp().open({ url, ...entry })
}

describe.each([
  ['JSON', JSON_TYPE, answer],
  ['an event stream', STREAM_TYPE, (id, text) => `data: ${answer(id, text)}\n\n`],
])('%s', (_, type, body) => {
  const sending = (encoding, compress, text) => (response, id) =>
    response.writeHead(200, { ...type, 'content-encoding': encoding }).end(compress(body(id, text)))

  test.each([
    ['gzip', zlib.gzipSync],
    ['X-GZIP', zlib.gzipSync],
    ['br', zlib.brotliCompressSync],
    ['deflate', zlib.deflateSync],
    ['deflate', zlib.deflateRawSync],
    ['gzip, br', (text) => zlib.brotliCompressSync(zlib.gzipSync(text))],
    ['identity', String],
    ...(zlib.zstdCompressSync ? [['zstd', zlib.zstdCompressSync]] : []),
  ])('is read with the encoding %s', async (encoding, compress) => {
    expect(await (await open(sending(encoding, compress, 'chào'))).text('raw')).toBe('chào')
  })

  test('is measured against the limit once inflated', async () => {
    const catalog = await open(sending('gzip', zlib.gzipSync, 'x'.repeat(2 ** 21)), { maxMessageBytes: 2 ** 20 })
    expect((await catalog.failure('raw')).message).toContain('over the limit of 1 MiB')
    expect(await catalog.text('echo')).toBe('fine')
  })

  test('that does not inflate fails with the cause', async () => {
    expect((await (await open(sending('gzip', String, ''))).failure('raw')).message).toContain('incorrect header check')
  })
})

test('a compressed event is delivered while its stream is still open', async () => {
  const catalog = await open((response, id) => {
    const gzip = zlib.createGzip({ flush: zlib.constants.Z_SYNC_FLUSH })
    gzip.pipe(response.writeHead(200, { ...STREAM_TYPE, 'content-encoding': 'gzip' }))
    gzip.write(`data: ${answer(id, 'early')}\n\n`)
  })
  expect(await catalog.text('raw')).toBe('early')
})
