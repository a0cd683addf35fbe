import { appendFileSync, existsSync, lstatSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { bins, onWindows, script, startGeminiMock } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { DONE, entities, setUp, store } from './harness.js'

const SKILL = '.claude/skills/mcp-management/SKILL.md'

async function setUpProject(turns = [DONE]) {
  const setup = await setUp(turns)
  const path = (file) => join(setup.sandbox.project, file)
  const install = async (flags = '', options = undefined) =>
    (await setup.json(`skill install ${flags}`.trim(), options)).map(({ outcome }) => outcome)
  return { ...setup, path, install, read: (file) => readFileSync(path(file), 'utf8') }
}

test('the real Claude Code CLI loads the command, the agent and, into the agent, the skill', async () => {
  const { install, run, env, requests } = await setUpProject()
  expect(await install()).toEqual(['written', 'written', 'written'])
  const steps = script({
    tool: 'Agent',
    input: { subagent_type: 'mcp-manager', description: 'Store', prompt: 'Store it.' },
  })
  const { stdout } = await run(bins.claude, ['--print', '--verbose', '--output-format=stream-json'], {
    env,
    input: `/use-mcp ${steps}`,
  })

  const init = stdout
    .split('\n')
    .map((line) => JSON.parse(line))
    .find(({ subtype }) => subtype === 'init')
  expect(init.skills).toContain('mcp-management')
  expect(init.agents).toContain('mcp-manager')
  const [main, ...later] = requests('claude')
  expect(main.text).toContain('Give this task to the mcp-manager subagent')
  expect(main.text).not.toContain('sluice call-tool')
  const agent = later.find(({ text }) => text.includes('Do the task by method 1'))
  expect(agent.tools).toEqual(['Bash', 'Read'])
  expect(agent.text).toContain('sluice call-tool')
  expect(agent.text).not.toContain('# sluice 1')
})

test.skipIf(onWindows)(
  "the skill's commands run as it says, where sluice is not on the PATH and the config was named",
  async () => {
    const { install, read, run, env, sandbox, memory, remembered } = await setUpProject([store('A'), DONE])
    await install('', { env: { SLUICE_CONFIG: sandbox.write("it's here/servers.json", { mcpServers: { memory } }) } })
    sandbox.write('home/.claude/.mcp.json', { mcpServers: {} })
    const skill = read(SKILL)
    const [, prefix] = /Type `(.+)` wherever/.exec(skill)
    const [delegated, direct] = [...skill.matchAll(/```sh\n(.*?)```/gs)].map(([, lines]) =>
      lines
        .replace(/^sluice/gm, prefix)
        .replace('what to do', 'search nodes')
        .replace(/SERVER(.)TOOL/g, 'memory$1search_nodes')
        .replace('"key":"value"', '"query":"React"'),
    )
    expect(JSON.parse((await run('sh', ['-ec', delegated], { env })).stdout).success).toBe(true)
    expect(remembered()).toContain('"A"')
    expect(await run('sh', ['-ec', direct], { env })).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining('Uses React'),
    })
  },
)

test("a second run changes nothing, a later one renews Sluice's texts, and the user's are kept", async () => {
  const { install, read, path, sandbox, sluice } = await setUpProject()
  sandbox.write('project/.claude/commands/use-mcp.md', 'Mine')
  expect(await install('--gemini')).toEqual(['written', 'written', 'kept', 'written', 'written'])
  expect(await install('--gemini')).toEqual(['unchanged', 'unchanged', 'kept', 'unchanged', 'unchanged'])

  appendFileSync(path('.claude/agents/mcp-manager.md'), 'Answer in French.\n')
  symlinkSync(bins.cli, join(sandbox.root, 'bin/sluice'))
  expect(await install()).toEqual(['written', 'kept', 'kept'])
  expect(read(SKILL)).not.toContain(bins.cli)
  expect(read('.claude/agents/mcp-manager.md')).toContain('French')
  expect(read('.claude/commands/use-mcp.md')).toBe('Mine')
  expect((await sluice('skill install')).stderr).toContain('is yours')
})

test("--user writes to the user's Claude Code folder", async () => {
  const { install, path, sandbox } = await setUpProject()
  await install('--user')
  expect([existsSync(join(sandbox.home, SKILL)), existsSync(path('.claude'))]).toEqual([true, false])
})

test("--gemini keeps the user's settings and notes, and the real Gemini CLI then works through the gateway", async () => {
  const { install, read, run, env, sandbox, configure, memory, remembered } = await setUpProject()
  // A name that Gemini CLI would hide from a server.
  configure({ memory: { ...memory, env: { MEMORY_FILE_PATH: '$'.concat('{MEMORY_TOKEN}') } } })
  sandbox.write('project/.gemini/settings.json', '{\n\t// Mine\n\t"ui": {"hideTips": true}\n}\n')
  sandbox.write('project/GEMINI.md', '# My notes')
  await install('--gemini')
  expect(read('.gemini/settings.json')).toMatch(/^\{\n\t\/\/ Mine\n\t"ui": \{"hideTips": true\},\n\t"mcpServers"/)
  expect(read('GEMINI.md')).toMatch(/^# My notes\n\n/)

  const mock = await startGeminiMock([
    { call: 'mcp_sluice_call_tool', args: { tool: 'memory/create_entities', args: entities('A') } },
    DONE,
  ])
  onTestFinished(mock.close)
  const byHand = {
    GOOGLE_GEMINI_BASE_URL: mock.url,
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
    MEMORY_TOKEN: memory.env.MEMORY_FILE_PATH,
  }
  await run(process.execPath, [bins.gemini, '-y', '-m', 'flash'], { env: { ...env, ...byHand }, input: 'Store it.' })
  expect(remembered()).toContain('"A"')
  expect(JSON.stringify(mock.requests[0].body)).toContain('reply with this JSON alone')
})

test.each(['.claude/.mcp.json', '../.claude/.mcp.json'])(
  'settings that link to %s become a file, and the config is untouched',
  async (target) => {
    const { install, read, path, sandbox, sluice, memory } = await setUpProject()
    const config = sandbox.write('project/.claude/.mcp.json', { mcpServers: { memory } })
    mkdirSync(path('.gemini'))
    symlinkSync(target, path('.gemini/settings.json'))
    expect((await sluice('skill install --gemini')).stderr).toContain('sluice trust')
    await sluice('trust')
    await install('--gemini')
    expect(lstatSync(path('.gemini/settings.json')).isFile()).toBe(true)
    expect(JSON.parse(read('.gemini/settings.json'))).toEqual({
      mcpServers: {
        sluice: { command: expect.stringMatching(/node(\.exe)?$/), args: [expect.any(String), '--config', config] },
      },
    })
    expect(JSON.parse(read('.claude/.mcp.json'))).toEqual({ mcpServers: { memory } })
  },
)

test("a server of the user's that is named sluice is kept, and broken settings stop every write", async () => {
  const { install, path, sandbox, sluice } = await setUpProject()
  sandbox.write('project/.gemini/settings.json', '{"mcpServers": {')
  expect(await sluice('skill install --gemini')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/settings\.json: line 1/),
  })
  expect(existsSync(path('.claude'))).toBe(false)
  sandbox.write('project/.gemini/settings.json', { mcpServers: { sluice: { url: 'http://127.0.0.1:1/mcp' } } })
  expect((await install('--gemini'))[3]).toBe('kept')
})

test('a GEMINI.md that links to something other than Markdown is left alone', async () => {
  const { install, path, read, sandbox } = await setUpProject()
  symlinkSync(sandbox.write('home/.profile', 'Mine'), path('GEMINI.md'))
  expect((await install('--gemini'))[4]).toBe('kept')
  expect(read('GEMINI.md')).toBe('Mine')
})
