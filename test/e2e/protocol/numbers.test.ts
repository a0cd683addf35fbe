import { bins, fixture, textOf, WireClient } from '@sluice-mcp/test-kit'
import { describe, expect, onTestFinished, test } from 'vitest'
import { setUp, wireClient } from '../http/harness.js'
import { generations } from './harness.js'

const NUMBERS = '{"id":9007199254740993,"price":1.10,"deep":[{"huge":1e400}]}'
const ENVELOPE = JSON.stringify({
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': {},
})

/** Gives a way to call a tool with arguments in JSON text. No SDK is on either end: it would round the numbers. */
async function connect(transport, generation) {
  const { sandbox, start, stub } = setUp()
  const bare = { command: process.execPath, args: [fixture('bare-2026-server')], protocol: '2026' }
  const config = { mcpServers: { old: stub('old').entry, new: bare }, sluice: { base: ['*'] } }
  if (transport === 'HTTP') {
    const client = await wireClient(await start(config), generation)
    return (name, args) => client.call(name, args)
  }
  const args = [bins.gateway, '--config', sandbox.write('config.json', config)]
  const client = new WireClient(process.execPath, args, { env: sandbox.env, cwd: sandbox.project })
  onTestFinished(() => client.close())
  if (generation === '2025') await client.initialize()
  const meta = generation === '2025' ? '{}' : ENVELOPE
  return (name, json) => client.request('tools/call', `{"name":"${name}","arguments":${json},"_meta":${meta}}`)
}

describe.each(['stdio', 'HTTP'])('over %s', (transport) => {
  test.each(generations)('a %s client and servers of both generations lose no digit', async (generation) => {
    const send = await connect(transport, generation)
    const directly = (tool, args) => send(tool.replace('/', '__'), args)
    const throughCallTool = (tool, args) => send('call_tool', `{"tool":"${tool}","args":${args}}`)
    for (const call of [directly, throughCallTool]) {
      const answer = async (server, json) => (await call(`${server}/verbatim`, JSON.stringify({ json }))).line
      for (const server of ['old', 'new'])
        expect(textOf(await call(`${server}/request_line`, NUMBERS))).toContain(NUMBERS)
      const members = `"content":[{"type":"hologram"}],"structuredContent":${NUMBERS}`
      expect(await answer('old', `{${members}}`)).toContain(members)
      expect(await answer('new', members)).toContain(members)
      for (const bare of ['9007199254740993', '[1.10]']) {
        const wrapped = `"content":[{"type":"text","text":"${bare}"}],"structuredContent":{"result":${bare}}`
        const given = `"content":[],"structuredContent":${bare}`
        expect(await answer('new', given)).toContain(generation === '2025' ? wrapped : given)
      }
    }
  })
})
