import { dirname } from 'node:path'
import { onWindows } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { setUp } from './harness.js'

test('a found file runs nothing until it is trusted, nor after anything that launches a server changes', async () => {
  const { sandbox, sluice, json, stub } = setUp()
  const a = stub('a')
  const write = (more, own) =>
    sandbox.write('project/.mcp.json', {
      mcpServers: { a: { ...a.entry, envFile: `\${workspaceFolder}/.env`, ...more } },
      sluice: own,
    })
  const refused = { exitCode: 2, stderr: expect.stringContaining('sluice trust') }
  write()
  sandbox.write('project/.env', 'A=1')
  for (const args of [
    'list-tools',
    'call-tool a count',
    'call-tool a count --no-daemon',
    'doctor',
    'report',
    'types',
  ]) {
    expect(await sluice(args), args).toMatchObject(refused)
  }
  expect(a.log('start')).toEqual([])
  expect((await json('daemon status')).running).toBe(false)

  await sluice('trust')
  write({}, { deny: ['crash'] })
  expect((await sluice('call-tool a count')).stdout).toBe('1')
  for (const more of [{ env: { B: '1' } }, { cwd: '..' }, { args: [] }]) {
    write(more)
    expect(await sluice('call-tool a count')).toMatchObject(refused)
  }
  write()
  sandbox.write('project/.env', 'A=2')
  expect(await sluice('call-tool a count')).toMatchObject(refused)
  expect(a.log('start')).toHaveLength(1)
  await sluice('trust')
  expect((await sluice('call-tool a count')).exitCode).toBe(0)
  await sluice('trust --revoke')
  expect(await sluice('call-tool a count')).toMatchObject(refused)
})

test.skipIf(onWindows)('a terminal asks, shows what would run without its secrets, and remembers a yes', async () => {
  const { sandbox, sluice, onTerminal, stub } = setUp()
  const a = stub('a')
  sandbox.write('project/.claude/.mcp.json', { mcpServers: { a: { ...a.entry, env: { API_KEY: 'made-up-key' } } } })
  async function answer(text) {
    const command = onTerminal(['call-tool', 'a', 'count'])
    command.stdout.on('data', (chunk) => `${chunk}`.includes('[y/N]') && command.stdin.write(text))
    return command
  }
  const no = await answer('\n')
  expect(no).toMatchObject({ exitCode: 2, stdout: expect.stringMatching(/stub-server.*API_KEY/) })
  expect(no.stdout).not.toContain('made-up-key')
  expect(a.log('start')).toEqual([])
  expect((await answer('y\n')).exitCode).toBe(0)
  expect((await sluice('call-tool a count')).stdout).toBe('2')
})

test.skipIf(onWindows)(
  "the flag beats the variable, then the nearest file, then the user's own; only the found one needs consent",
  async () => {
    const { sandbox, sluice, json, bash } = setUp()
    const cwd = dirname(sandbox.write('home/work/deep/file', ''))
    const write = (path) => sandbox.write(path, { mcpServers: {} })
    const used = async (args = '', env = {}) => (await json(`doctor${args}`, { cwd, env })).config
    expect(await sluice('list-tools', { cwd })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('No config'),
    })
    const own = write('home/.claude/.mcp.json')
    expect(await used()).toBe(own)
    const near = write('home/work/.mcp.json')
    await sluice('trust', { cwd })
    expect(await used()).toBe(near)
    const [SLUICE_CONFIG, flag] = [write('variable.json'), write('flag.json')]
    expect(await used('', { SLUICE_CONFIG })).toBe(SLUICE_CONFIG)
    expect(await used(' --config ../../../flag.json', { SLUICE_CONFIG })).toBe(flag)
    expect((await bash(`sluice list-tools --json --config <(echo '{"servers":{}}')`)).stdout).toBe('[]')
  },
)

test('a config works as editors save it, and a misspelt key names its place', async () => {
  const { sandbox, sluice, stub } = setUp()
  const entry = JSON.stringify({
    ...stub('a').entry,
    type: 'stdio',
    autoApprove: [],
    cwd: '~',
    env: { PORT: 80, DEBUG: true },
  })
  const path = sandbox.write('mcp.json', `\ufeff// mine\r\n{"inputs": [], "servers": {"a": ${entry},},}\r\n`)
  const { stdout } = await sluice(['call-tool', 'a', 'whereabouts', '--config', path])
  expect(JSON.parse(stdout)).toMatchObject({ cwd: sandbox.home, env: { PORT: '80', DEBUG: 'true' } })
  sandbox.write('mcp.json', '{"mcpServers": {},\n"sluice": {"denny": []}}')
  expect(await sluice(['list-tools', '--config', path])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/mcp.json:2:.*"deny"/),
  })
})

test('every command has help with an example and --json, and a wrong one gets a suggestion', async () => {
  const { sluice } = setUp()
  const names = (await sluice('--help')).stdout.match(/(?<=^ {2})[a-z-]+(?= {2})/gm)
  expect(names).toHaveLength(26)
  for (const name of names)
    expect((await sluice([name, '--help'])).stdout).toMatch(new RegExp(`--json.*Example:\n.*sluice ${name}`, 's'))
  expect(await sluice('list-tool')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('list-tools') })
  expect((await sluice('--version')).stdout).toMatch(/^\d+\.\d+\.\d+/)
})
