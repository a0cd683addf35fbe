import { unknownOption } from '@sluice-mcp/spelling'
import { ScopeError } from './error.js'
import type { Preset, ScopeRequest, ScopeRules } from './rules.js'

const RULE_KEYS: (keyof ScopeRules)[] = ['servers', 'groups', 'presets', 'base', 'deny', 'ask', 'allow', 'reads']
const PRESET_KEYS: (keyof Preset)[] = ['groups', 'tools']
const REQUEST_KEYS: (keyof ScopeRequest)[] = ['groups', 'tools', 'presets', 'proMode', 'readOnly', 'expose']

/** A restriction that is misspelt or empty would restrict nothing, so it is an error. */
export function validate(rules: ScopeRules, request: ScopeRequest): void {
  const problems = [
    unknownOption(rules, RULE_KEYS),
    ...Object.values(rules.presets ?? {}).map((preset) => unknownOption(preset, PRESET_KEYS)),
    unknownOption(request, REQUEST_KEYS),
    requestProblem(request),
  ]
  const problem = problems.find(Boolean)
  if (problem) throw new ScopeError('BAD_SETTING', problem)
}

function requestProblem({ groups, tools, presets, proMode, expose }: ScopeRequest): string | undefined {
  const lists = [groups, tools, presets].filter((list) => list !== undefined)
  if (!lists.every(Array.isArray)) return 'groups, tools and presets must be lists of names.'
  if (lists.length > 0 && lists.flat().length === 0)
    return 'The scope names no group, tool or preset. To allow every tool, leave those keys out.'
  if (proMode !== undefined && typeof proMode !== 'boolean') return 'proMode must be true or false.'
  if (expose !== undefined && expose !== 'direct' && expose !== 'search')
    return `expose must be "direct" or "search", not "${expose}".`
  return undefined
}
