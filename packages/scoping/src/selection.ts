import { hint } from '@sluice-mcp/spelling'
import { ScopeError } from './error.js'
import type { ScopeRequest, ScopeRules } from './rules.js'

export interface Selector {
  pattern: string
  /** Where the pattern comes from, such as `group "social"`. */
  origin: string
}

/** The union of the requested groups, tools and presets, as patterns. */
export function selectorsFor(rules: ScopeRules, request: ScopeRequest): Selector[] {
  return [
    ...(request.groups ?? []).flatMap((group) => groupSelectors(rules, group)),
    ...(request.tools ?? []).map((pattern) => ({ pattern, origin: 'the requested tools' })),
    ...(request.presets ?? []).flatMap((preset) => presetSelectors(rules, preset)),
  ]
}

// A group of the config hides a server of the same name: the narrower reading wins.
function groupSelectors({ groups = {}, servers }: ScopeRules, typed: string): Selector[] {
  const names = [...new Set([...Object.keys(groups), ...servers])]
  const name = findName(typed, names)
  if (name === undefined) throw new ScopeError('UNKNOWN_GROUP', `Unknown group "${typed}". ${hint(typed, names)}`)
  const patterns = Object.hasOwn(groups, name) ? (groups[name] ?? []) : [`${name}/*`]
  if (patterns.length === 0) throw new ScopeError('BAD_SETTING', `Group "${name}" is empty.`)
  return patterns.map((pattern) => ({ pattern, origin: `group "${name}"` }))
}

function presetSelectors(rules: ScopeRules, typed: string): Selector[] {
  const names = Object.keys(rules.presets ?? {})
  const name = findName(typed, names)
  if (name === undefined) throw new ScopeError('UNKNOWN_PRESET', `Unknown preset "${typed}". ${hint(typed, names)}`)
  const selectors = selectorsFor(rules, rules.presets?.[name] ?? {})
  if (selectors.length === 0) throw new ScopeError('BAD_SETTING', `Preset "${name}" is empty.`)
  return selectors.map(({ pattern }) => ({ pattern, origin: `preset "${name}"` }))
}

/** Group and preset names may be typed in any case, as long as that fits one name only. */
function findName(typed: string, names: string[]): string | undefined {
  if (names.includes(typed)) return typed
  const alike = names.filter((name) => name.toLowerCase() === typed.toLowerCase())
  return alike.length === 1 ? alike[0] : undefined
}
