import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { local, parsed, world } from './world.js'

test("another project's broken file stops neither init nor undo, unless init has edited it", async () => {
  const { write, apply, plan, root, options } = world('claude-code')
  const old = join(root, 'old')
  const file = write('home/.claude.json', { mcpServers: { db: local('a') }, projects: { [old]: {} } })
  write('old/.mcp.json', '<<<<<<< HEAD')
  await apply()
  expect(plan({ undo: true }).steps).toMatchObject([
    { unwraps: ['db'] },
    { notes: [expect.stringContaining('line 1')] },
  ])
  await apply({ undo: true })
  expect(parsed(file).mcpServers).toEqual({ db: local('a') })

  write('old/.mcp.json', { mcpServers: { web: local() } })
  await apply({ project: true, machine: { ...options.machine, cwd: old } })
  write('old/.mcp.json', '<<<<<<< HEAD')
  expect(() => plan({ undo: true })).toThrow('.mcp.json: line 1')
})

test('a config that was named holds for servers that are wrapped later', async () => {
  const { write, apply } = world('cursor')
  const file = write('home/.cursor/mcp.json', { mcpServers: { db: local() } })
  await apply({ namedConfig: '/rules.json' })
  write('home/.cursor/mcp.json', { mcpServers: { ...parsed(file).mcpServers, web: local() } })
  await apply()
  const named = Object.values(parsed(file).mcpServers).map(({ args }) => args[args.indexOf('--config') + 1])
  expect(named).toEqual(['/rules.json', '/rules.json', '/rules.json'])
})

test.each([
  ['db', 'prod', ['--name', 'prod']],
  ['db', '-prod', ['--name=-prod']],
  ['-db', 'prod', ['--name', 'prod']],
])('a copy of the wrapped entry %s, called %s, gets its own name and keeps its flags', async (name, copy, flags) => {
  const { write, apply, plan } = world('cursor')
  const file = write('home/.cursor/mcp.json', { mcpServers: { [name]: local() } })
  await apply()
  const { mcpServers } = parsed(file)
  const { args } = mcpServers[name]
  const sharedAt = args.indexOf('--store')
  const copied = { ...mcpServers[name], args: args.toSpliced(sharedAt, 0, '--eager') }
  write('home/.cursor/mcp.json', { mcpServers: { ...mcpServers, [copy]: copied } })
  const notes = [expect.stringContaining(`${copy} ran as ${name}`)]
  expect(plan().steps).toMatchObject([{ wrapped: [name], renews: [copy], notes }])
  await apply()
  expect(parsed(file).mcpServers[copy].args).toEqual([args[0], 'wrap', ...flags, '--eager', ...args.slice(sharedAt)])
  expect(plan().changes).toEqual([])
})

test('the first backup and the latest three stay, and so do those of 0.1.0', async () => {
  const { write, apply, options } = world('cursor')
  write('home/.cursor/mcp.json', { mcpServers: { db: local() } })
  write('state/backups/cursor/0001-old/undone.json', {})
  for (let run = 0; run < 7; run++) await apply({ undo: run % 2 === 1 })
  const kept = readdirSync(join(options.stateFolder, 'backups', 'cursor')).sort()
  expect(kept.map((name) => name.slice(0, 4))).toEqual(['0001', '0002', '0006', '0007', '0008'])
})

test("Sluice's own controller is left alone", () => {
  const { write, stays } = world('cursor')
  write('home/.cursor/mcp.json', { mcpServers: { sessions: { command: 'node', args: ['/a/sluice-controller.js'] } } })
  expect(stays()).toEqual({ sessions: "it is Sluice's own controller" })
})
