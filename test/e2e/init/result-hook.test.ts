import { readFileSync } from 'node:fs'
import { bins, stubServer } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { call, log, setUpClaude } from './hooked-claude.js'
import { resultIdIn } from './parity.js'

test("init's hook previews a remote server's results, and undo takes it back", async () => {
  const { sluice, session, init, settings, config } = await setUpClaude()
  const before = [settings, config].map((file) => readFileSync(file, 'utf8'))
  expect(await init()).toContain('a PostToolUse hook')
  expect(await init()).toContain('Nothing to change')
  await init('--undo')
  expect([settings, config].map((file) => readFileSync(file, 'utf8'))).toEqual(before)

  await init()
  const [large, saved, found, rows, repeated] = await session([
    call('far_logs__log', { lines: 1500 }),
    // Claude Code moves this one to a file before any hook runs.
    call('far_logs__log', { lines: 20_000 }),
    (shown) => call('sluice__read_result', { id: resultIdIn(shown[1]), grep: 'request 19999 ' }),
    call('far_logs__rows'),
    call('far_logs__log', { lines: 1500 }),
  ])
  expect(large).toMatch(/^Preview of a log.*\(1500 lines.*FATAL key/s)
  expect(saved).toMatch(/^Preview of a log.*\(20000 lines/)
  expect(found).toContain('20000:INFO request 19999 ')
  expect(rows).toMatch(/^\{"columns":\["id","name"\]/)
  expect(repeated).toBe(log(1500))
  const { servers } = JSON.parse((await sluice('stats --json')).stdout)
  expect(servers).toMatchObject([{ server: 'far.logs', calls: 4, reads: 1 }])
})

test("a plugin's server is previewed too, also if the user has no other", async () => {
  const { sandbox, run, remote, session, init } = await setUpClaude()
  sandbox.write('home/.claude/.claude.json', {})
  const marketplace = { name: 'shop', owner: { name: 'Test' }, plugins: [{ name: 'kit', source: './kit' }] }
  sandbox.write('shop/.claude-plugin/marketplace.json', marketplace)
  const mcpServers = { logs: { type: 'http', url: `${remote.url}?plugin` } }
  sandbox.write('shop/kit/.claude-plugin/plugin.json', { name: 'kit', mcpServers })
  await run(bins.claude, ['plugin', 'marketplace', 'add', `${sandbox.root}/shop`])
  await run(bins.claude, ['plugin', 'install', 'kit@shop'])
  await init()
  expect(await session([call('plugin_kit_logs__log', { lines: 1500 })])).toEqual([expect.stringMatching(/^Preview/)])
})

test('a server that another hook matches is skipped, also if that hook came after init or by a flag', async () => {
  const { sandbox, session, init, redacting, stored } = await setUpClaude()
  await init()
  sandbox.write('project/.claude/settings.local.json', redacting('mcp__vault__.*'))
  const [secret, open] = await session([call('vault__log', { lines: 1500 }), call('far_logs__log', { lines: 1500 })])
  expect([secret, open]).toEqual(['Redacted.', expect.stringMatching(/^Preview/)])

  const flag = `--settings=${JSON.stringify(redacting('mcp__far_logs__.*'))}`
  expect(await session([call('far_logs__rows')], [flag])).toEqual(['Redacted.'])
  const listing = await stored()
  expect(listing).toContain('far.logs/log')
  expect(listing).not.toMatch(/vault|rows/)
})

test('what a wrapped server lets through whole is not shaped by the hook', async () => {
  const tools = [{ name: 'large', inputSchema: { type: 'object' }, annotations: { readOnlyHint: false } }]
  const { session, init, config } = await setUpClaude((sandbox) => ({
    near: stubServer(sandbox, 'near', { tools }).entry,
  }))
  const steps = [call('near__large', { bytes: 44_000 })]
  const alone = await session(steps)
  await init()
  await init()
  expect(readFileSync(config, 'utf8')).toContain('"wrap"')
  expect(readFileSync(config, 'utf8')).not.toContain('--whole')
  expect(await session(steps)).toEqual(alone)
})
