import { join } from 'node:path'
import { createSandbox, sdkServer, startHttpGateway } from '@sluice-mcp/test-kit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { generations, SdkClient } from './harness.js'

const pairings = ['stdio', 'HTTP'].flatMap((transport) =>
  generations.flatMap((generation) => ['1.x', '2026 only'].map((line) => ({ transport, generation, line }))),
)

describe.each(pairings)(
  'a $generation client over $transport, and a server on $line',
  ({ transport, generation, line }) => {
    const client = new SdkClient(generation)
    let sandbox
    let server
    let gateway

    beforeAll(async () => {
      sandbox = createSandbox()
      server = sdkServer(sandbox, 'a', line)
      // With every tool in `base`, both ways are open at once.
      const config = { mcpServers: { a: { ...server.entry, roots: true } }, sluice: { base: ['a/*'], allow: ['*'] } }
      gateway = transport === 'HTTP' && (await startHttpGateway(sandbox, config))
      await (gateway
        ? client.overHttp(gateway, { headers: { 'sluice-client': 'me' } })
        : client.overStdio(sandbox, config))
      await client.listenForListChanges()
      await client.sdk.listTools()
    })

    afterAll(async () => {
      await client.close()
      if (gateway) await gateway.stop()
      sandbox.remove()
    })

    describe.each([
      { way: 'directly', call: (tool, ...rest) => client.call(`a__${tool}`, ...rest) },
      { way: 'through call_tool', call: (tool, ...rest) => client.via(`a/${tool}`, ...rest) },
    ])('$way', ({ way, call }) => {
      const json = async (...args) => JSON.parse(await call(...args))

      test('progress arrives in order', async () => {
        const steps = []
        // The 1.x client loses progress that arrives together with the result.
        const onprogress = (step) => steps.push(step) === 2 && sandbox.write(way, '')
        expect(await call('progress', { total: 7, endAt: join(sandbox.root, way) }, { onprogress })).toBe('done')
        expect(steps).toMatchObject([1, 2].map((progress) => ({ progress, total: 7 })))
      })

      test('a cancellation reaches the server', async () => {
        const [abort, before] = [new AbortController(), server.count('cancelled')]
        const waiting = call('wait', {}, { signal: abort.signal })
        await expect.poll(() => server.count('waiting')).toBe(before + 1)
        abort.abort()
        await expect(waiting).rejects.toThrow()
        await expect.poll(() => server.count('cancelled')).toBe(before + 1)
      })

      test("sampling is answered by the client's model", async () => {
        expect(await json('sample', { text: way })).toMatchObject({ answer: { content: { text: `re: ${way}` } } })
      })

      test('a form and a URL are put to the user', async () => {
        expect(await json('elicit', { text: way })).toEqual({
          answer: { action: 'accept', content: { name: `re: ${way}` } },
        })
        expect(await json('open_url')).toEqual({ answer: { action: 'accept' } })
        expect(client.asked.at(-1).params).toMatchObject({ mode: 'url', url: 'https://example.com/in' })
      })

      test('several questions over several rounds are each asked once', async () => {
        const [asked, runs] = [client.asked.length, server.count('interview')]
        expect(await json('interview')).toMatchObject({
          name: { content: { name: 're: Who?' } },
          poem: { content: { text: 're: A poem' } },
          again: { content: { name: 're: Sure?' } },
        })
        expect(client.asked.length - asked).toBe(3)
        expect(server.count('interview') - runs).toBe(line === '1.x' ? 1 : 3)
      })

      test('calls under way at once each get their own answer', async () => {
        const texts = ['one', 'two', 'three', 'four']
        const answers = await Promise.all(texts.map((text) => json('elicit', { text })))
        expect(answers.map(({ answer }) => answer.content.name)).toEqual(texts.map((text) => `re: ${text}`))
      })

      test('logs arrive from the level that the client asked for', async () => {
        const logs = (text) => client.notified('message', 'data').filter((data) => data.startsWith(text))
        for (const [level, expected] of [
          ['error', ['error']],
          ['info', ['info', 'error']],
        ]) {
          const text = `${way} from ${level}:`
          await client.setLogLevel(level)
          await call('log', { text })
          await expect.poll(() => logs(text)).toEqual(expected.map((found) => `${text} ${found}`))
        }
      })

      test('roots are given, except to a shared server that would keep them', async () => {
        const answer = await call('roots').catch(String)
        expect(answer).toContain(transport === 'HTTP' && line === '1.x' ? 'Declined' : 'file:///from-the-client')
      })

      test.each(['tools', 'prompts', 'resources'])('a change to the %s is announced and listed', async (list) => {
        const count = async () => (await client.sdk[`list${list[0].toUpperCase()}${list.slice(1)}`]())[list].length
        const [listed, announced] = [await count(), client.notified(`${list}/list_changed`).length]
        await call(`add_${list}`)
        await expect.poll(() => client.notified(`${list}/list_changed`).length).toBeGreaterThan(announced)
        expect(await count()).toBe(listed + 1)
      })
    })

    test('a prompt and a resource may ask a question too', async () => {
      expect((await client.sdk.getPrompt({ name: 'a__greet' })).messages[0].content.text).toContain('re: Whom?')
      expect((await client.sdk.readResource({ uri: 'test://two' })).contents[0].text).toContain('re: Which?')
    })

    test("completions are asked for under the server's own names", async () => {
      const complete = async (ref) =>
        (await client.sdk.complete({ ref, argument: { name: 'id', value: 'x' } })).completion
      expect(await complete({ type: 'ref/prompt', name: 'a__greet' })).toEqual({ values: ['x for greet'] })
      expect(await complete({ type: 'ref/resource', uri: 'test://items/{id}' })).toEqual({
        values: ['x for test://items/{id}'],
      })
    })

    test('updates of a resource arrive while it is subscribed to', async () => {
      const updates = () => client.notified('resources/updated', 'uri')
      const touch = (uri) => client.call('a__touch', { uri })
      const unsubscribe = await client.subscribe('test://one')
      await client.subscribe('test://two')
      await touch('test://one')
      await expect.poll(updates).toEqual(['test://one'])
      await unsubscribe()
      await touch('test://one')
      await touch('test://two')
      await expect.poll(updates).toEqual(['test://one', 'test://two'])
    })
  },
)
