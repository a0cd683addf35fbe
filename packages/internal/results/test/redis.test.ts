// Against a stand-in that speaks the few commands in use. `pnpm replicas` runs the real Redis.
import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openRedisStore } from '../src/index.js'
import { temporaryFolder } from './fixtures.js'

const bulk = (text) => `$${text.length}\r\n${text}\r\n`

async function startRedis() {
  const values = new Map()
  const commands = {
    hello: () => "-ERR unknown command 'HELLO'\r\n",
    info: () => bulk('loading:0'),
    set: (key, value) => values.set(key, value) && '+OK\r\n',
    strlen: (key) => `:${values.get(key)?.length ?? 0}\r\n`,
    exists: (key) => `:${Number(values.has(key))}\r\n`,
    getrange: (key, first, last) => bulk(values.get(key).slice(Number(first), Number(last) + 1)),
  }
  const server = createServer((socket) => {
    socket.unref().setEncoding('latin1')
    socket.on('data', (text) => {
      // No value in these tests holds a line break.
      for (const command of text.split(/\*\d+\r\n/).slice(1)) {
        const [name, ...args] = command.split('\r\n').filter((_, at) => at % 2 === 1)
        socket.write(commands[name.toLowerCase()]?.(...args) ?? '+OK\r\n', 'latin1')
      }
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return `redis://127.0.0.1:${server.address().port}`
}

test('what one replica stores, another reads, in slices and for its owner alone', async () => {
  for (const name of ['HOME', 'XDG_CACHE_HOME', 'LOCALAPPDATA']) vi.stubEnv(name, temporaryFolder())
  onTestFinished(() => void vi.unstubAllEnvs())
  const url = await startRedis()
  const warn = vi.fn()
  const [writer, reader] = [await openRedisStore(url, warn), await openRedisStore(url, warn)]
  await writer.put('me', 'text', 'añb😀c')
  await writer.put('me', 'empty', '')
  expect(warn).not.toHaveBeenCalled()
  expect(await reader.slice('me', 'text', 1, 5)).toEqual({ text: 'ñb😀', total: 6 })
  expect(await reader.slice('me', 'text', 5, Number.POSITIVE_INFINITY)).toEqual({ text: 'c', total: 6 })
  expect(await reader.slice('me', 'empty', 0, 9)).toEqual({ text: '', total: 0 })
  expect(await reader.slice('other', 'text', 0, 9)).toBeUndefined()
})
