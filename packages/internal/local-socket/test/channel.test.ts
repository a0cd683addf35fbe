import type { Socket } from 'node:net'
import { PassThrough } from 'node:stream'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Channel } from '../src/channel.js'

const pipe = (): Socket => new PassThrough() as unknown as Socket

test('frames arrive whole and in order, however the bytes are cut', async () => {
  const frames = fc.array(fc.tuple(fc.string({ unit: 'grapheme' }), fc.uint8Array()))
  const holds = async (sent: [string, Uint8Array][], size: number): Promise<void> => {
    const [from, to] = [pipe(), pipe()]
    const [sender, receiver] = [new Channel(from), new Channel(to)]
    from.on('end', () => to.end())
    from.on('data', (bytes) => {
      for (let at = 0; at < bytes.length; at += size) to.write(bytes.subarray(at, at + size))
    })
    for (const [path, body] of sent) sender.send({ type: 'save', path }, body)
    from.end()
    for (const [path, body] of sent)
      expect(await receiver.receive()).toEqual({ message: { type: 'save', path }, body: Buffer.from(body) })
    expect(await receiver.receive()).toBeUndefined()
  }
  await fc.assert(fc.asyncProperty(frames, fc.integer({ min: 1, max: 20 }), holds), { seed: 1, numRuns: 40 })
})

test('what is no frame ends the talk', async () => {
  const socket = pipe()
  socket.write('just some text\n')
  expect(await new Channel(socket).receive()).toBeUndefined()
})
