import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parsed, textOf, world } from './world.js'

const SERVERS = { logs: { command: 'logs' } }

function withPlugin(files, isEnabled = true) {
  const machine = world('claude-code')
  const { write, root } = machine
  for (const [path, content] of Object.entries(files)) write(path, content)
  write('home/.claude/plugins/installed_plugins.json', {
    plugins: { 'kit@shop': [{ installPath: join(root, 'kit') }] },
  })
  return { ...machine, settings: write('home/.claude/settings.json', { enabledPlugins: { 'kit@shop': isEnabled } }) }
}

test.each([
  ["in a plugin's manifest", { 'kit/.claude-plugin/plugin.json': { name: 'kit', mcpServers: SERVERS } }],
  ["in a plugin's .mcp.json", { 'kit/.mcp.json': SERVERS }],
  ['of a plugin in the skills folder', { 'home/.claude/skills/a/.claude-plugin/plugin.json': { mcpServers: SERVERS } }],
  ['that are connectors', { 'home/.claude.json': { claudeAiMcpEverConnected: ['claude.ai Gmail'] } }],
])('a user with only servers %s gets the hook, and undo takes it back', async (_, files) => {
  const { apply, plan, settings, home } = withPlugin(files)
  const before = textOf(settings)
  await apply()
  expect(parsed(settings).hooks.PostToolUse[0].hooks[0]).toMatchObject({ type: 'mcp_tool', server: 'sluice' })
  expect(Object.keys(parsed(join(home, '.claude.json')).mcpServers)).toEqual(['sluice'])
  expect(plan().changes).toEqual([])
  await apply({ undo: true })
  expect(textOf(settings)).toBe(before)
})

test.each([
  ['has no servers', { name: 'kit' }, true],
  ['is disabled', { name: 'kit', mcpServers: SERVERS }, false],
  ["is Sluice's own", { name: 'sluice', mcpServers: SERVERS }, true],
])('a plugin that %s needs no hook', (_, manifest, isEnabled) => {
  expect(withPlugin({ 'kit/.claude-plugin/plugin.json': manifest }, isEnabled).plan().changes).toEqual([])
})
