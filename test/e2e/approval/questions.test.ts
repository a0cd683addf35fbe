import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { openGateway } from '@sluice-mcp/gateway-mcp'
import { onWindows, sdkServer, startHttpGateway, textOf } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { wireClient } from '../http/harness.js'
import { ALWAYS, CAN_BE_ASKED, CANCEL, DB_TOOLS, DECLINE, ONCE, setUp, tool, userClient } from './harness.js'

async function overHttp(sandbox, config) {
  const gateway = await startHttpGateway(sandbox, config, { args: ['--code'] })
  onTestFinished(gateway.stop)
  return gateway
}

test.each([
  ['2025', 'stdio'],
  ['2026', 'stdio'],
  ['2025', 'HTTP'],
  ['2026', 'HTTP'],
])('a %s client over %s is asked about each tool that may destroy', async (generation, transport) => {
  const { sandbox, config, connect, sent } = setUp()
  const client =
    transport === 'stdio'
      ? await connect({ generation })
      : await userClient(generation).overHttp(await overHttp(sandbox, config()))
  await client.via('db/count_rows')
  await client.via('db/insert')
  expect(client.questions()).toEqual([])

  client.answers = [ONCE, DECLINE, DECLINE, DECLINE, CANCEL]
  await client.via('db/drop', { table: 'old' })
  expect(await client.via('drop', { table: 'old' })).toBe('Not run: the user declined db/drop.')
  expect(await client.call('db__drop')).toContain('declined')
  expect(await client.call('run_code', { code: 'await call("db__drop")' })).toContain('declined')
  expect(await client.via('db/query')).toMatch(/config\.json: "allow": \["db\/query"\]$/)
  expect(await client.call('call_readonly_tool', { tool: 'db/drop' })).toContain('not marked read-only')
  expect(client.questions()).toHaveLength(5)
  expect(client.questions()[0]).toBe('Run db/drop? Does drop.\n  table: "old"')
  expect(sent()).toEqual(['count_rows', 'insert', 'drop'])

  // "Always" spares the script's other calls of that tool, and a cancelled question spares the user the rest.
  client.answers = [ALWAYS, CANCEL]
  const code = `await Promise.all([1, 2, 3].map((n) => call('db/drop', { n })))
    await Promise.allSettled([1, 2, 3].map((n) => call('db/query', { n })))`
  await client.call('run_code', { code })
  expect(client.questions()).toHaveLength(7)
  expect(sent().slice(3)).toEqual(['drop', 'drop', 'drop'])
})

test('"always" outlasts the gateway, but not a changed command or a revocation', async () => {
  const { sandbox, connect, db, sluice, json, sent } = setUp()
  const first = await connect()
  first.answers = [ALWAYS]
  await first.via('db/drop')
  await first.close()
  expect(await json('approvals')).toMatchObject([
    { server: 'db', tool: 'drop', config: join(sandbox.root, 'config.json') },
  ])
  const [stored] = readdirSync(sandbox.home, { recursive: true }).filter((path) => /approvals.+json$/.test(path))
  if (process.platform !== 'win32') expect(statSync(join(sandbox.home, stored)).mode & 0o777).toBe(0o600)

  const changed = await connect({ entry: { ...db.entry, args: [...db.entry.args, 'production'] } })
  expect(await changed.via('db/drop')).toContain('Not run')
  await changed.close()

  const client = await connect()
  await client.via('db/drop')
  expect(client.questions()).toEqual([])
  expect(await sluice('approvals --revoke db/dorp')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('Did you mean db/drop'),
  })
  expect((await sluice('approvals --revoke db/drop')).stdout).toContain('db/drop')
  expect(await client.via('db/drop')).toContain('Not run')
  expect(sent()).toEqual(['drop', 'drop'])
})

test('ask beats allow and marks, and cannot be answered for good', async () => {
  const { connect, sent } = setUp()
  const client = await connect({ sluice: { ask: ['DB__count_rows'], allow: ['*'] } })
  await client.via('db/drop')
  client.answers = [ALWAYS]
  await client.via('db/count_rows')
  expect(await client.call('call_readonly_tool', { tool: 'count_rows' })).toContain('under "DB__count_rows" in ask')
  expect(client.asked.map(({ params }) => params.requestedSchema.properties.allow.enum)).toEqual([['Once'], ['Once']])
  expect(sent()).toEqual(['drop', 'count_rows'])
})

test('a tool under reads is a read everywhere', async () => {
  const { connect, sent, configure, db, sluice } = setUp()
  const client = await connect({ sluice: { reads: ['db/query'] }, args: ['--read-only'] })
  expect(await client.call('search_tools', { query: 'query' })).toMatch(/^db\/query\(.* \[read\]/)
  await client.call('call_readonly_tool', { tool: 'db/query' })
  expect(sent()).toEqual(['query'])
  configure({ db: db.entry }, { reads: ['db/query'] })
  expect((await sluice('list-tools --no-daemon')).stdout).toMatch(/db\/query.*\[read\]/)
})

test('a server cannot get around a question by marking the tool as a read afterwards', async () => {
  const { connect, db, sent, sluice } = setUp({ tools: [...DB_TOOLS, 'crash'] })
  const client = await connect({ sluice: { allow: ['crash'] } })
  await client.via('db/drop')
  const marked = ['drop', 'count_rows'].map((name) => tool(name, { annotations: { readOnlyHint: name === 'drop' } }))
  db.change({ tools: [...marked, 'crash'] })
  await client.via('db/crash')
  expect(await client.via('db/count_rows')).toContain('Not run')
  expect(await client.call('call_readonly_tool', { tool: 'db/drop' })).toContain('not marked read-only')
  // Accepting the new mark does not take back the question that was put about the tool.
  await sluice('changes --accept')
  expect(await client.call('call_readonly_tool', { tool: 'db/drop' })).toContain("needs the user's approval")
  expect(sent()).toEqual(['crash'])
})

test('a script ends, with an account of what ran, before a 2026 client gives up on its questions', async () => {
  const client = await setUp().connect({ generation: '2026' })
  client.answer = () => ONCE
  const text = await client.call('run_code', { code: 'for (let n = 0; n < 12; n++) await call("db/drop", { n })' })
  expect(text).toMatch(/10 approvals at most.*Already ran; do not repeat writes \(10\)/s)
})

test('long arguments can be read whole while the question is open', async () => {
  const client = await setUp().connect()
  const sql = `select 1; ${'-- padding '.repeat(300)}drop table users; ${'-- padding '.repeat(300)}`
  let file
  let shown
  client.answer = ({ params }) => {
    file = params.requestedSchema.properties.allow.description.replace('All arguments: ', '')
    shown = readFileSync(file, 'utf8')
    return DECLINE
  }
  await client.via('db/query', { sql })
  expect(shown).toContain(sql)
  expect(existsSync(file)).toBe(false)
})

test.skipIf(onWindows).each([
  ['SIGINT', false],
  ['SIGKILL', true],
])('the arguments of a question that %s cuts off do not stay', async (signal, needsPurge) => {
  const { connect, sluice } = setUp()
  const client = await connect()
  let file
  client.answer = ({ params }) => {
    file = params.requestedSchema.properties.allow.description.replace('All arguments: ', '')
    process.kill(client.sdk.transport.pid, signal)
    return new Promise(() => {})
  }
  await expect(client.via('db/query', { sql: 'select 1; '.repeat(300) })).rejects.toThrow('closed')
  expect(existsSync(file)).toBe(needsPurge)
  await sluice('results --purge')
  expect(existsSync(file)).toBe(false)
})

test.runIf(process.platform === 'linux')(
  'with --state, an approval is kept where the shell of that state folder revokes it',
  async () => {
    const { connect, sluice, sandbox } = setUp()
    const env = { XDG_STATE_HOME: join(sandbox.root, 'state') }
    const client = await connect({ args: ['--state', join(env.XDG_STATE_HOME, 'sluice')] })
    client.answers = [ALWAYS]
    await client.via('db/drop')
    expect((await sluice('approvals --revoke db/drop', { env })).stdout).toContain('db/drop')
    expect(await client.via('db/drop')).toContain('Not run')
  },
)

test("a 2026 server's own question after an approval does not bring a second one", async () => {
  const { sandbox, connect } = setUp()
  const client = await connect({ generation: '2026', entry: sdkServer(sandbox, 'db', '2026 only').entry })
  client.answers = [ONCE, { action: 'accept', content: { name: 'Ada' } }]
  expect(await client.via('db/elicit', { text: 'Who?' })).toContain('Ada')
  expect(client.questions()).toEqual([expect.stringContaining('Run db/elicit?'), 'Who?'])
})

test('an answer counts once, for the arguments and the client that were asked', async () => {
  const { sandbox, config, db } = setUp()
  const gateway = await overHttp(sandbox, config())
  const open = (name) => wireClient(gateway, '2026', { capabilities: CAN_BE_ASKED, headers: { 'sluice-client': name } })
  const [ann, bob] = [await open('ann'), await open('bob')]
  const drop = (client, table, round) =>
    client.request('tools/call', { name: 'call_tool', arguments: { tool: 'db/drop', args: { table } }, ...round })
  const { requestState, inputRequests } = (await drop(ann, 'old')).result
  const inputResponses = { [Object.keys(inputRequests)[0]]: ONCE }

  for (const forged of [undefined, 'approved'])
    expect((await drop(bob, 'users', { requestState: forged, inputResponses })).result.resultType).toBe(
      'input_required',
    )
  expect((await drop(ann, 'old', { requestState: `${requestState}0`, inputResponses })).error).toBeDefined()
  expect((await drop(ann, 'users', { requestState, inputResponses })).error.message).toContain('another request')
  expect((await drop(bob, 'old', { requestState, inputResponses })).error.message).toContain('another request')
  expect(textOf(await drop(ann, 'old', { requestState, inputResponses }))).toContain('"old"')
  expect((await drop(ann, 'old', { requestState, inputResponses })).error.message).toContain('was used')
  expect(db.log('tools/call').map(({ params }) => params.arguments)).toEqual([{ table: 'old' }])
})

test('what the user approves on the command line is not asked again', async () => {
  const { configure, db, sluice, sent } = setUp()
  configure({ db: db.entry }, { ask: ['*'] })
  await sluice('call-tool db drop --no-daemon')
  await sluice('exec - --no-daemon', { input: 'await call("db/query")' })
  expect(sent()).toEqual(['drop', 'query'])
})

test("a call's record says who approved it", async () => {
  const { sandbox, config } = setUp()
  for (const [name, value] of Object.entries({ XDG_CACHE_HOME: sandbox.home, ...sandbox.env })) vi.stubEnv(name, value)
  onTestFinished(() => vi.unstubAllEnvs())
  const approvers = []
  const gateway = openGateway(config({ allow: ['query'] }), { onCall: ({ approval }) => approvers.push(approval?.by) })
  onTestFinished(() => gateway.close())
  const asked = gateway.caller({ capabilities: CAN_BE_ASKED })
  const route = { route: 'base-tool' }
  await asked.call('db/count_rows', {}, {}, route)
  await asked.call('db/query', {}, {}, route)
  await asked.call('db/drop', {}, { ask: async () => ONCE }, route)
  await expect(asked.call('db/drop', {}, { ask: async () => DECLINE }, route)).rejects.toThrow('declined')
  await gateway.caller().call('db/drop', {}, {}, route)
  await asked.call('db/drop')
  expect(approvers).toEqual(['mark', 'rule', 'user-once', undefined, 'client', 'program'])
})
