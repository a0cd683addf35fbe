import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bins, referenceServers } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { writeMarketplace } from '../../../release/src/claude-plugin.js'
import { call, log, setUpClaude } from './hooked-claude.js'
import { resultIdIn } from './parity.js'

const READ_RESULT = 'plugin_sluice_results__read_result'
const PREVIEW = expect.stringMatching(/^Preview of a log/)

async function setUpPlugin(localServers) {
  const world = await setUpClaude(localServers)
  const marketplace = join(world.sandbox.root, 'a marketplace')
  writeMarketplace(marketplace)
  for (const args of [
    ['marketplace', 'add', marketplace],
    ['install', 'sluice@sluice'],
  ]) {
    const { exitCode, stderr } = await world.run(bins.claude, ['plugin', ...args])
    expect(exitCode, stderr).toBe(0)
  }
  const toolsOffered = () => world.mock.requests.at(-1).body.tools.map(({ name }) => name)
  return { ...world, marketplace, readers: () => toolsOffered().filter((name) => name.endsWith('read_result')) }
}

const everything = () => ({ near: referenceServers.everything() })

test('the plugin alone previews remote and local results, and read_result needs no rule', async () => {
  const { session, readers } = await setUpPlugin(everything)
  const [remote, found, local] = await session([
    call('far_logs__log', { lines: 20_000 }),
    (shown) => call(READ_RESULT, { id: resultIdIn(shown[0]), grep: 'request 19999 ' }),
    call('near__echo', { message: log(1500) }),
  ])
  expect([remote, local]).toEqual([PREVIEW, PREVIEW])
  expect(found).toContain('20000:INFO request 19999 ')
  expect(readers()).toEqual([`mcp__${READ_RESULT}`])
})

test("the plugin's hook skips a server that another hook matches, and all of them if read_result is denied", async () => {
  const { sandbox, session, redacting, stored } = await setUpPlugin()
  sandbox.write('project/.claude/settings.local.json', redacting('mcp__vault__.*'))
  const steps = [call('vault__log', { lines: 1500 }), call('far_logs__log', { lines: 1500 })]
  expect(await session(steps)).toEqual(['Redacted.', PREVIEW])
  expect(await stored()).not.toContain('vault')

  sandbox.write('project/.claude/settings.local.json', { permissions: { deny: [`mcp__${READ_RESULT}`] } })
  expect(await session(steps)).toEqual([log(1500), log(1500)])
})

test("an ask rule for read_result beats the plugin's approval", async () => {
  const { sandbox, session } = await setUpPlugin()
  sandbox.write('project/.claude/settings.local.json', { permissions: { ask: [`mcp__${READ_RESULT}`] } })
  const [, refused] = await session([
    call('far_logs__log', { lines: 1500 }),
    (shown) => call(READ_RESULT, { id: resultIdIn(shown[0]) }),
  ])
  expect(refused).toMatch(/permission/i)
})

test("after the plugin's own sluice init, there is one read_result, and a result is stored once", async () => {
  const { run, marketplace, config, session, readers, stored } = await setUpPlugin(everything)
  await run(process.execPath, [join(marketplace, 'sluice/bin/sluice'), 'init', '--client', 'claude-code', '--yes'])
  // An update of the plugin removes its folder.
  expect(readFileSync(config, 'utf8')).toContain('sluice-gateway.js')
  expect(readFileSync(config, 'utf8')).not.toContain('a marketplace')

  const [shown, found] = await session([
    call('far_logs__log', { lines: 1500 }),
    (shown) => call('sluice__read_result', { id: resultIdIn(shown[0]), grep: 'FATAL' }),
  ])
  expect([shown, found]).toEqual([PREVIEW, expect.stringContaining('701:FATAL')])
  expect(readers()).toEqual(['mcp__sluice__read_result'])
  expect((await stored()).match(/far\.logs\/log/g)).toHaveLength(1)
})

test.runIf(process.platform !== 'win32')('/use-mcp leads to the subagent, which has the skill and sluice', async () => {
  const { sandbox, session, mock } = await setUpPlugin()
  sandbox.write('home/.claude/.mcp.json', { mcpServers: everything() })
  const inSubagent = () => JSON.stringify(mock.requests.at(-1).body.system).includes('Do the task by')
  const sum = { tool: 'Bash', input: { command: 'sluice call-tool near get-sum a=2 b=3 --no-daemon' } }
  const input = { subagent_type: 'sluice:mcp-manager', description: 'Add', prompt: 'Add.', run_in_background: false }
  const steps = [() => (inSubagent() ? sum : { tool: 'Agent', input }), (shown) => ({ text: shown[0] })]

  const [report] = await session(steps, ['--allowedTools', 'Bash(sluice *)'], '/use-mcp add 2 and 3')
  const sent = mock.requests.map(({ body }) => JSON.stringify(body))
  expect(sent[0]).toMatch(/Give this task to the.*add 2 and 3/)
  expect(sent.find((body) => body.includes('Do the task by'))).toContain('sluice describe')
  expect(report).toContain('is 5')
})
