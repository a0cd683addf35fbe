// migrate-from-0.1.json holds every file before and after three runs of version 0.1.0's `sluice init`: for Claude Code,
// for Gemini CLI, and for Claude Code again once it had got the server `mail`. ROOT stands for the folder they were in.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setMember } from '@sluice-mcp/user-files'
import { describe, expect, test } from 'vitest'
import { local, parsed, textOf, world } from './world.js'

const recorded = readFileSync(new URL('./migrate-from-0.1.json', import.meta.url), 'utf8')

function afterMove(id) {
  const made = world(id)
  const { before, after } = JSON.parse(recorded.replaceAll('ROOT', made.root))
  for (const [path, text] of Object.entries(after)) made.write(path, text)
  const claudeBefore = JSON.parse(before['home/.claude.json'])
  claudeBefore.mcpServers.mail = { command: 'mail' }
  return {
    ...made,
    claudeBefore,
    geminiBefore: before['home/.gemini/settings.json'],
    claude: join(made.home, '.claude.json'),
    gemini: join(made.home, '.gemini/settings.json'),
    config: join(made.root, 'config/config.json'),
    geminiConfig: join(made.root, 'config/clients/gemini.json'),
  }
}

const edit = (file, path, value) => writeFileSync(file, setMember(textOf(file), path, value))

describe.skipIf(process.platform === 'win32')('a move that version 0.1.0 made', () => {
  test("is undone to the byte, and another client's is left in place", async () => {
    const { apply, plan, gemini, geminiBefore, geminiConfig, config } = afterMove('gemini')
    await apply({ undo: true })
    expect(textOf(gemini)).toBe(geminiBefore)
    expect([geminiConfig, config].map(existsSync)).toEqual([false, true])
    expect(plan({ undo: true })).toMatchObject({ steps: [], changes: [] })
  })

  test('is taken back by init, which wraps the servers in its place', async () => {
    const { apply, plan, claude, claudeBefore, config, project } = afterMove('claude-code')
    await apply()
    const { mcpServers, projects } = parsed(claude)
    expect(Object.keys(mcpServers)).toEqual(expect.arrayContaining(['db', 'docs', 'mail', 'sluice']))
    expect(mcpServers.db.args.slice(-3)).toEqual(['--', 'db', '--fast'])
    expect(mcpServers.sluice.args).toContain('results')
    expect(Object.keys(projects[project].mcpServers)).toEqual(['dev'])
    expect(existsSync(config)).toBe(false)
    expect(plan().changes).toEqual([])
    await apply({ undo: true })
    expect(parsed(claude)).toEqual(claudeBefore)
  })

  test.each(['', '{}', '{"mcpServers": {}}', undefined])('comes back whole from the config %j', async (text) => {
    const { apply, claude, claudeBefore, config } = afterMove('claude-code')
    if (text === undefined) rmSync(config)
    else writeFileSync(config, text)
    await apply({ undo: true })
    expect(parsed(claude)).toEqual(claudeBefore)
    expect(existsSync(config)).toBe(false)
  })

  test('comes back with what was edited behind the gateway', async () => {
    const { apply, gemini, geminiConfig } = afterMove('gemini')
    edit(geminiConfig, ['mcpServers', 'web', 'args'], [parsed(geminiConfig).mcpServers.web.env.KEY])
    await apply({ undo: true })
    expect(parsed(gemini).mcpServers.web).toMatchObject({ args: ['${WEB_KEY}'], env: { KEY: '$WEB_KEY' }, trust: true })
  })

  test("leaves the user's later denials in force", async () => {
    const { apply, geminiConfig, config } = afterMove('gemini')
    edit(geminiConfig, ['sluice', 'deny'], ['web/buy'])
    edit(geminiConfig, ['mcpServers', 'web', 'disabledTools'], ['sell'])
    await apply()
    expect(parsed(config).sluice.deny).toEqual(['db/drop', 'web/buy', 'web/sell'])
  })

  test('leaves the gateway to the servers that the user added to it', async () => {
    const { apply, claude, config } = afterMove('claude-code')
    edit(config, ['mcpServers', 'added'], local())
    await apply()
    const { mcpServers } = parsed(claude)
    expect(mcpServers.sluice.args).toContain(config)
    expect(mcpServers['sluice-results'].args).toContain('results')
    expect(parsed(config)).toEqual({ mcpServers: { added: local() }, sluice: { deny: [] } })
  })
})
