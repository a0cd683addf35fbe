import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { onWindows } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { setUp } from './harness.js'

const refusal = (cause) => ({ exitCode: 2, stdout: '', stderr: expect.stringContaining(cause) })

test('one word names a tool if only one server has it', async () => {
  const { sluice, configure, stub } = setUp()
  const a = stub('a')
  configure({ a: a.entry })
  expect((await sluice('call-tool echo message=bare')).stdout).toBe('bare')
  expect((await sluice('call-tool a__echo message=listed')).stdout).toBe('listed')
  configure({ a: a.entry, b: stub('b').entry })
  expect(await sluice('call-tool echo message=which')).toMatchObject(refusal('b/echo'))
  expect(await sluice('call-tool a')).toMatchObject(refusal('a is a server'))
  expect(a.log('tools/call')).toHaveLength(2)
})

test('a denied tool is refused by its rule, and only a rule that matches nothing is warned of', async () => {
  const { sluice, json, onlyStub } = setUp()
  onlyStub({ tools: ['drop_table', 'drop_tables'] }, { deny: ['a/drop_table', 'a/typo'] })
  expect((await json('doctor')).warnings).toEqual(['"a/typo" in deny matches no tool.'])
  expect((await sluice('search table --groups a')).stderr).not.toContain('drop_table')
  expect((await sluice('describe a/nope a/drop_table')).stderr).toContain('a/drop_table cannot be used')
  expect((await sluice('call-tool a drop_table')).stderr).toBe(
    'sluice: a/drop_table cannot be used: denied by "a/drop_table".',
  )
})

test('a slip on the command line is named, and runs and writes nothing', async () => {
  const { sluice, json, onlyStub, sandbox } = setUp()
  const a = onlyStub()
  expect(await sluice('call-tool a echo --message hi')).toMatchObject(refusal('message=VALUE'))
  expect(await sluice('list-tools --config=')).toMatchObject(refusal('--config needs a value'))
  expect(await sluice('list-tools --out -')).toMatchObject(refusal('--out takes a file'))
  expect((await json('--verison')).error.code).toBe('BAD_USAGE')
  expect([...a.log('tools/call'), ...readdirSync(sandbox.project)]).toEqual([])
})

test("a prompt's misspelt or repeated argument is refused, and the others stay text", async () => {
  const { sluice, configure, realServers } = setUp()
  configure({ e: realServers().everything })
  expect(await sluice('get-prompt e args-prompt city=a stat=b')).toMatchObject(refusal('Did you mean state?'))
  expect(await sluice('get-prompt e args-prompt city=a city=b')).toMatchObject(refusal('city is given 2 times'))
  expect((await sluice('get-prompt e args-prompt city=1.10 other=2')).stdout).toContain('1.10')
})

test('a ~ that the shell left alone is the home folder', async () => {
  const { sluice, onlyStub, sandbox } = setUp()
  onlyStub()
  sandbox.write('home/args.json', { message: 'from home' })
  expect((await sluice('call-tool a echo @~/args.json')).stdout).toBe('from home')
  await sluice('list-tools --out=~/tools.json')
  expect(existsSync(join(sandbox.home, 'tools.json'))).toBe(true)
})

test.skipIf(onWindows)('a folder that was deleted and a config without servers are named as the cause', async () => {
  const { sluice, bash, configure } = setUp()
  configure({})
  expect(await bash('mkdir gone; cd gone; rmdir ../gone; sluice list-tools')).toMatchObject(refusal('no longer exists'))
  expect((await sluice('doctor')).stderr).toContain('has no servers')
  expect(await sluice('run anything')).toMatchObject(refusal('There is no tool'))
})
