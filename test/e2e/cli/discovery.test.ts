import { lstatSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { countTokens } from '@sluice-mcp/catalog'
import { bins, onWindows, repositoryRoot, WireClient } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { setUp } from './harness.js'

const SKILL = 'project/.claude/skills/mcp-management'
const names = (catalog) => catalog.map(({ server, tools }) => `${server}: ${tools.map(({ name }) => name)}`)

test("the direct commands work on real servers from the skill's scripts folder", async () => {
  const { sandbox, sluice, json, realServers } = setUp()
  sandbox.write('project/.claude/.mcp.json', { mcpServers: realServers() })
  const cwd = dirname(sandbox.write(`${SKILL}/scripts/file`, ''))
  const run = (args) => sluice(args, { cwd })
  await sluice('trust')

  const listed = await run('list-tools')
  const file = join(sandbox.root, SKILL, 'assets/tools.json')
  expect(listed).toMatchObject({
    stdout: expect.stringContaining('memory/create_entities'),
    stderr: expect.stringContaining(file),
  })
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(await json('list-tools'))
  expect((await run('list-prompts')).stdout).toContain('everything/args-prompt(city, state?)')
  expect((await run('get-prompt everything args-prompt {"city":1.10} state=VN')).stdout).toContain('1.10, VN')
  expect(await run('get-prompt everything/args-prompt')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('city'),
  })
  expect((await run('list-resources')).stdout).toMatch(/^everything {2}demo:/m)
  expect((await run('read-resource demo://resource/dynamic/text/1')).stdout).toContain('Resource 1')
  expect(readFileSync((await run('read-resource everything demo://resource/dynamic/blob/2')).stdout, 'utf8')).toContain(
    'Resource 2',
  )

  const create = (key) =>
    run([
      'call-tool',
      'memory',
      'create_entities',
      `{"entities":[{"name":"Project","${key}":"project","observations":["Uses React"]}]}`,
    ])
  expect(await create('type')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('entities[0].entityType is missing'),
  })
  await create('entityType')
  expect((await run('call-tool memory open_nodes names=Project')).stdout).toContain('Uses React')
  const path = sandbox.write('project/file.txt', 'one\ntwo\n')
  expect((await run(['call-tool', 'filesystem', 'read_file', JSON.stringify({ path }), 'head=1'])).stdout).toBe('one')
  expect((await json('search sum of two numbers'))[0].id).toBe('everything/get-sum')
  expect((await run('describe get-sum memory/read_graph')).stdout).toMatch(/everything\/get-sum.*memory\/read_graph/s)
  expect((await json('doctor')).servers).toMatchObject(Array(3).fill({ status: 'ok', ms: expect.any(Number) }))
})

test('tools.json is sorted and whole, lacks what is denied, and keeps a server that is down', async () => {
  const { sandbox, sluice, configure, stub } = setUp()
  const [z, a] = [stub('z', { tools: ['y', 'X', 'secret'] }), stub('a', { tools: ['b', 'a'] })]
  configure({ z: z.entry, a: a.entry }, { deny: ['secret'] })
  sandbox.write(`${SKILL}/SKILL.md`, '')
  const saved = (path = `${SKILL}/assets/tools.json`) => readFileSync(join(sandbox.root, path), 'utf8')
  await sluice('list-tools')
  const first = saved()
  expect(names(JSON.parse(first))).toEqual(['a: a,b', 'z: X,y'])
  rmSync(join(sandbox.root, SKILL, 'assets'), { recursive: true })
  for (const args of ['list-tools a', 'list-tools --groups a']) {
    expect((await sluice(args)).stdout).not.toContain('z/')
    expect(saved()).toBe(first)
  }
  await sluice('list-tools --out out/all.json')
  expect(saved('project/out/all.json')).toBe(first)
  configure({ z: { command: 'not-installed' }, a: a.entry }, { deny: ['secret'] })
  expect(await sluice('list-tools')).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('not-installed') })
  expect(saved()).toBe(first)
})

test('a link in place of tools.json is replaced, not followed', async () => {
  const { sandbox, sluice, onlyStub } = setUp()
  onlyStub()
  const link = join(dirname(sandbox.write(`${SKILL}/assets/other`, '')), 'tools.json')
  const notes = sandbox.write('home/notes', 'mine')
  symlinkSync(notes, link)
  await sluice('list-tools')
  expect([readFileSync(notes, 'utf8'), lstatSync(link).isFile()]).toEqual(['mine', true])
})

test('a stored listing starts nothing, until --refresh', async () => {
  const { sluice, json, onlyStub } = setUp()
  const a = onlyStub({ tools: ['old'] })
  await sluice('list-tools --no-daemon')
  a.change({ tools: ['new'] })
  expect(names(await json('list-tools'))).toEqual(['a: old'])
  expect(a.log('start')).toHaveLength(1)
  expect(names(await json('list-tools --refresh'))).toEqual(['a: new'])
  a.change({ dieWith: 'broken' })
  expect((await sluice('list-tools a --refresh')).exitCode).toBe(3)
})

test.skipIf(onWindows)('report counts what the gateway really sends, and a saved catalog serves offline', async () => {
  const { sandbox, sluice, json, run, onTerminal, configure, stub } = setUp()
  const [a, b] = [stub('a'), stub('b', { tools: ['weather'] })]
  const config = configure(
    { a: a.entry, b: b.entry },
    { groups: { talk: ['echo'] }, presets: { both: { groups: ['talk', 'b'] } } },
  )
  const report = await json('report')
  const scopes = [
    [report.base, ''],
    [report.everything, '--pro-mode'],
    [report.servers[1], '--groups=b'],
    [report.groups[0], '--groups=talk'],
    [report.presets[0], '--preset=both'],
  ]
  for (const [{ tokens }, flag] of scopes) {
    const client = new WireClient(process.execPath, [bins.gateway, ...(flag ? [flag] : [])], {
      env: sandbox.env,
      cwd: sandbox.project,
    })
    const { instructions } = (await client.initialize()).result
    const { tools } = (await client.request('tools/list')).result
    await client.close()
    expect(tokens, flag).toBe((await countTokens(JSON.stringify(tools))) + (await countTokens(instructions)))
  }
  expect(report.dearest).toHaveLength(10)
  expect((await onTerminal(['report'])).stdout).toContain('█')
  expect((await sluice('report')).stdout).not.toContain('█')

  await sluice('list-tools --out tools.json')
  expect(await json('report --catalog tools.json')).toMatchObject({
    base: report.base,
    groups: report.groups,
    servers: report.servers,
  })
  expect(await json('search weather --catalog tools.json --groups talk')).toEqual([])
  rmSync(config)
  expect((await sluice('search weather --catalog tools.json')).stdout).toMatch(/^b\/weather\(/)
  expect((await json('describe a/echo --catalog tools.json'))[0].definition.inputSchema.required).toEqual(['message'])
  sandbox.write('project/page.md', '# Title\n\nSee **this** [page](https://example.com/a/long/path).\n')
  const { trimming } = await json('report page.md')
  expect(trimming.rules.at(-1).tokens).toBeLessThan(trimming.tokens / 2)
  expect(await sluice('search x --catalog page.md')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('not a catalog'),
  })

  await sluice('types --catalog tools.json --out tools.d.ts')
  sandbox.write('project/use.ts', 'call("a/echo", { message: "x" })\ncall("a/echo", { message: 1 })\n')
  const { stdout } = await run(process.execPath, [
    join(repositoryRoot, 'node_modules/typescript/bin/tsc'),
    '--noEmit',
    '--lib',
    'es2022',
    'tools.d.ts',
    'use.ts',
  ])
  expect(stdout.match(/^\S+\(\d+/gm)).toEqual(['use.ts(2'])
})
