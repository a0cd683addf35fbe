import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bins } from '@sluice-mcp/test-kit'
import { execaNode } from 'execa'
import { expect, test } from 'vitest'
import { setUp } from './harness.js'

const polling = { timeout: 10_000 }

/** Runs `sluice init` in a shell with `shellEnv`, and starts the entry without those variables. */
async function afterInit({ sandbox, start, stub }, shellEnv, entryEnv) {
  const { entry } = stub('a')
  const mcpServers = { a: { ...entry, env: { ...entry.env, ...entryEnv } } }
  const file = sandbox.write('home/.cursor/mcp.json', { mcpServers })
  const options = { env: { ...sandbox.env, ...shellEnv }, extendEnv: false, cwd: sandbox.project }
  const sluice = (...args) => execaNode(bins.cli, args, options)
  await sluice('init', '--client', 'cursor', '--yes')
  const client = await start(JSON.parse(readFileSync(file, 'utf8')).mcpServers.a)
  return { sluice, client, names: async () => (await client.tools()).map(({ name }) => name) }
}

test("an entry with a HOME of its own follows the user's config, and writes to the user's log", async () => {
  const world = setUp()
  const other = join(world.sandbox.root, 'other')
  const variables = ['HOME', 'USERPROFILE', 'APPDATA', 'LOCALAPPDATA', 'XDG_CONFIG_HOME', 'XDG_STATE_HOME']
  const { sluice, client, names } = await afterInit(
    world,
    {},
    Object.fromEntries(variables.map((name) => [name, other])),
  )
  expect(await names()).toContain('count')
  await client.call('count')
  await expect.poll(async () => (await sluice('log')).stdout, polling).toContain('count')
  world.configure({ deny: ['a/count'] })
  await expect.poll(names, polling).not.toContain('count')
})

test.runIf(process.platform === 'linux')("a client that drops XDG_CONFIG_HOME keeps the user's deny", async () => {
  const world = setUp()
  world.sandbox.write('xdg/sluice/config.json', { sluice: { deny: ['a/count'] } })
  const { names } = await afterInit(world, { XDG_CONFIG_HOME: join(world.sandbox.root, 'xdg') }, {})
  expect(await names()).toContain('echo')
  expect(await names()).not.toContain('count')
})

test("the SLUICE_CONFIG of init's shell keeps its deny in the client", async () => {
  const world = setUp()
  const SLUICE_CONFIG = world.sandbox.write('rules.json', { sluice: { deny: ['a/count'] } })
  const { names } = await afterInit(world, { SLUICE_CONFIG }, {})
  expect(await names()).toContain('echo')
  expect(await names()).not.toContain('count')
})
