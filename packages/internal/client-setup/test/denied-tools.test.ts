import { expect, test } from 'vitest'
import { deniedTools } from '../src/denied-tools.js'
import { world } from './world.js'

test('the denials of every client count, and those of another project do not', () => {
  const { write, options, root } = world('claude-code')
  write('home/.claude.json', { projects: { [`${root}/other`]: {} } })
  write('home/.claude/settings.json', { permissions: { deny: ['mcp__db__drop', 'Bash(rm *)'] } })
  write('other/.claude/settings.json', { permissions: { deny: ['mcp__db__query'] } })
  write('home/.gemini/policies/a.toml', '[[rule]]\nmcpName = "db"\ntoolName = "wipe"\ndecision = "deny"\npriority = 1')
  expect(deniedTools(['db', 'web'], options.machine)).toEqual(['db/drop', 'db/wipe'])
  expect(deniedTools(['db'], options.machine, ['gemini'])).toEqual(['db/wipe'])
})
