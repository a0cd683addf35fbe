import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { removeMember, setMember } from '@sluice-mcp/user-files'
import { expect, test } from 'vitest'
import { carryOut } from '../src/carry-out.js'
import { journalOf } from '../src/survey.js'
import { writeChanges } from '../src/write-changes.js'
import { jsonOf, local, textOf, type World, world } from './world.js'

const HEAD = '\uFEFF// mine\r\n{\r\n\t"theme" : 1.50, /* keep */\r\n\t"mcpServers": {\r\n'
const TAIL = '\r\n\t},\r\n\t"z": [ ],\r\n}'
const DB = '\t\t"db": {\r\n\t\t\t"command": "db", // local\r\n\t\t\t"env": { "KEY": "s3cret", "B": "$B" }\r\n\t\t},\r\n'
const OFF = '\t\t// later\r\n\t\t"off": {"command": "off", "disabled": true},'
const ORIGINAL = `${HEAD}${DB}\t\t"web": {"command": "web"},\r\n${OFF}${TAIL}`

function gemini(): World & { file: string } {
  const made = world('gemini')
  return { ...made, file: made.write('home/.gemini/settings.json', ORIGINAL) }
}

const edit = (file: string, path: string[], value?: unknown): void =>
  writeFileSync(file, value === undefined ? removeMember(textOf(file), path) : setMember(textOf(file), path, value))
const modeOf = (file: string): number => statSync(file).mode & 0o777

test('the rest of the file stays byte for byte, a second run changes nothing, and undo restores every byte', async () => {
  const { apply, plan, file, config } = gemini()
  await apply()
  const moved = textOf(file)
  expect(moved.startsWith(`${HEAD}${OFF}\r\n\t\t"sluice": {\r\n\t\t\t"type": "stdio",\r\n`)).toBe(true)
  expect(moved.endsWith(`\r\n\t\t},${TAIL}`)).toBe(true)
  expect(plan().changes).toEqual([])
  await apply({ undo: true })
  expect(textOf(file)).toBe(ORIGINAL)
  expect(existsSync(config)).toBe(false)
  expect(plan({ undo: true }).steps).toEqual([])
})

test('the plan holds no value of an entry', () => {
  const { plan, file } = gemini()
  edit(file, ['mcpServers', 'odd'], local('--key=s3cret', '$'.concat('{a b:-s3cret}')))
  const report = JSON.stringify(plan().steps)
  expect(report).toContain('odd')
  expect(report).not.toContain('s3cret')
})

test('the backup and the config are private, and a linked file keeps its link and mode', async () => {
  const { apply, file, config, root } = gemini()
  const target = join(root, 'dotfile.json')
  renameSync(file, target)
  symlinkSync(target, file)
  chmodSync(target, 0o640)
  const backup = await apply()
  const copies = readdirSync(backup).map((name) => join(backup, name))
  expect(copies.map(textOf)).toContain(ORIGINAL)
  expect([backup, config, ...copies].map(modeOf)).toEqual([0o700, 0o600, 0o600, 0o600])
  expect([lstatSync(file).isSymbolicLink(), modeOf(target)]).toEqual([true, 0o640])
  expect(Object.keys(jsonOf(target).mcpServers)).toEqual(['off', 'sluice'])
})

test('a read-only file is not written', () => {
  const { plan, stays, file } = gemini()
  chmodSync(file, 0o444)
  expect(plan().changes).toEqual([])
  expect(stays().db).toContain('read-only')
})

test('a config that the user already has is neither changed nor shown to the client', async () => {
  const { apply, write, file } = gemini()
  const own = write('config/config.json', '{"mcpServers": {"private": {"command": "x"}}}')
  await apply()
  expect(Object.keys(jsonOf(own).mcpServers)).toEqual(['private'])
  expect(jsonOf(file).mcpServers.sluice?.args).not.toContain(own)
})

test('a later run moves new servers and rules, and one undo takes back both runs', async () => {
  const { apply, file, config } = gemini()
  await apply()
  edit(file, ['mcpServers', 'new'], local())
  edit(file, ['tools', 'exclude'], ['mcp_db_drop'])
  await apply()
  expect(jsonOf(config)).toMatchObject({ mcpServers: { db: {}, new: {} }, sluice: { deny: ['db/drop'] } })
  await apply({ undo: true })
  expect(Object.keys(jsonOf(file).mcpServers).sort()).toEqual(['db', 'new', 'off', 'web'])
  expect(existsSync(config)).toBe(false)
})

test('a new server stays out of a gateway that has since been trusted', async () => {
  const { apply, stays, file } = gemini()
  await apply()
  edit(file, ['mcpServers', 'sluice', 'trust'], true)
  edit(file, ['mcpServers', 'new'], local())
  expect(stays().new).toContain('allowed without asking')
})

test('a later run mends a command that an upgrade took away', async () => {
  const { apply, file, root } = gemini()
  await apply()
  edit(file, ['mcpServers', 'sluice', 'command'], join(root, 'old', 'node'))
  await apply()
  expect(jsonOf(file).mcpServers.sluice?.command).toBe(process.execPath)
})

test('undo keeps edits made in the client and behind the gateway', async () => {
  const { apply, file, config } = gemini()
  await apply()
  edit(file, ['theme'], 2)
  edit(file, ['mcpServers', 'mine'], local())
  edit(config, ['mcpServers', 'db', 'env', 'KEY'], 'rotated')
  edit(config, ['mcpServers', 'web'])
  edit(config, ['mcpServers', 'added'], local())
  await apply({ undo: true })
  expect(jsonOf(file)).toMatchObject({ theme: 2 })
  expect(Object.keys(jsonOf(file).mcpServers)).toEqual(['off', 'mine', 'db'])
  expect(textOf(file)).toContain(DB.replace('s3cret', 'rotated'))
  expect(jsonOf(config).mcpServers).toEqual({ added: local() })
})

test('undo does not overwrite a server that has taken an old name', async () => {
  const { apply, file, config } = gemini()
  await apply()
  edit(file, ['mcpServers', 'db'], local('newer'))
  await apply({ undo: true })
  expect(jsonOf(file).mcpServers.db).toEqual(local('newer'))
  expect(Object.keys(jsonOf(config).mcpServers)).toEqual(['db'])
})

test("undo brings the servers back when the gateway's config is gone", async () => {
  const { apply, file, config } = gemini()
  await apply()
  rmSync(config)
  await apply({ undo: true })
  expect(textOf(file)).toBe(ORIGINAL)
})

test.each([
  [false, 0],
  [false, 1],
  [true, 1],
  [true, 2],
])('a crash (in undo: %s) after %i writes loses nothing, and either command recovers', async (undo, written) => {
  for (const again of [false, true]) {
    const { apply, plan, find, options, file, config } = gemini()
    if (undo) await apply()
    const cut = plan({ undo })
    await journalOf(find().client, options).record(cut)
    await writeChanges(cut.changes.slice(0, written))
    expect(jsonOf(file).mcpServers.db).toBeDefined()
    if (again) {
      await apply()
      expect(Object.keys(jsonOf(file).mcpServers)).toEqual(['off', 'sluice'])
    }
    await apply({ undo: true })
    expect(textOf(file)).toBe(ORIGINAL)
    expect(existsSync(config)).toBe(false)
  }
})

test('what the client writes while the plan is read is kept, unless it changes the plan', async () => {
  const { find, options, file } = gemini()
  const shown = find()
  edit(file, ['mcpServers', 'unseen'], local())
  await expect(carryOut(shown, options)).rejects.toThrow('changed since the plan was shown')
  edit(file, ['mcpServers', 'unseen'])
  edit(file, ['theme'], 3)
  await carryOut(shown, options)
  expect(jsonOf(file)).toMatchObject({ theme: 3, mcpServers: { sluice: {} } })
})

test('a record of another format is refused', async () => {
  const { apply, plan } = gemini()
  edit(join(await apply(), 'moves.json'), ['version'], 2)
  expect(() => plan({ undo: true })).toThrow('another version of Sluice')
})
