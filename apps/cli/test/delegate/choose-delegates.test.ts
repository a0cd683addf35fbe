import { expect, test } from 'vitest'
import { backends } from '../../src/delegate/backends/index.js'
import { chooseDelegates, type Wishes } from '../../src/delegate/choose-delegates.js'

function choose(installed: string, wishes: Partial<Wishes> = {}, env = {}): string {
  const all = backends.map((backend) => ({ ...backend, isInstalled: () => installed.includes(backend.name) }))
  return chooseDelegates(all, { via: undefined, model: undefined, hasBudget: false, settings: {}, ...wishes }, env)
    .map(({ backend, model }) => (model ? `${backend.name}:${model}` : backend.name))
    .join(' ')
}

test.each<[string, Partial<Wishes>, string]>([
  ['opencode claude gemini', {}, 'gemini claude opencode'],
  ['', {}, 'gemini claude codex copilot opencode'],
  ['claude', { via: 'codex', settings: { order: ['claude'] } }, 'codex'],
  ['gemini claude', { settings: { order: ['codex', 'claude'], models: { claude: 'sonnet' } } }, 'codex claude:sonnet'],
  ['gemini claude codex', { model: 'opus', settings: { models: { claude: 'sonnet' } } }, 'claude:opus codex'],
  ['claude', { model: 'flash' }, 'gemini:flash claude'],
  ['claude copilot', { model: 'gpt-5.4' }, 'copilot:gpt-5.4'],
  ['claude opencode', { model: 'anthropic/claude-haiku' }, 'opencode:anthropic/claude-haiku'],
  ['claude codex', { model: 'mine' }, 'claude:mine codex'],
  ['gemini claude', { model: 'flash', settings: { order: ['claude'] } }, 'claude:flash'],
  ['gemini claude codex', { hasBudget: true }, 'claude'],
])('with "%s" installed and %j, it tries %s', (installed, wishes, expected) => {
  expect(choose(installed, wishes)).toBe(expected)
})

test('one that a variable names is tried, so that a wrong path is reported', () => {
  expect(choose('claude', {}, { CODEX_BIN: '/gone' })).toBe('claude codex')
})

test.each<[string, Partial<Wishes>]>([
  ['gemini codex', {}],
  ['gemini claude', { model: 'flash' }],
  ['gemini claude', { via: 'gemini' }],
])('with "%s" installed and %j, a budget is refused', (installed, wishes) => {
  expect(() => choose(installed, { ...wishes, hasBudget: true })).toThrow('cannot be enforced')
})
