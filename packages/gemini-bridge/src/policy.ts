import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { type Policy, type PolicyRule, parsePolicy, policyFiles } from '@sluice-mcp/gemini-policies'
import { parse as parseJsonc } from 'jsonc-parser'
import { stringify } from 'smol-toml'
import * as z from 'zod'
import { type Environment, geminiFolder, homeOf } from './environment.js'
import { GeminiError } from './error.js'

const settingsSchema = z.object({ policyPaths: z.array(z.string()) }).catch({ policyPaths: [] })

// Above the denial that comes with `tools.core` (240), below the settings with which a user excludes tools (350 up).
const [DENY_ALL, ALLOW_MCP, LOWEST_USER_RULE] = [250, 260, 261]

/** A policy that allows these servers and nothing else. It replaces the user's own, so it carries their rules along. */
export function buildPolicy(servers: string[], env: Environment): string {
  const files = userPolicyFiles(env).map(readPolicy)
  // Of rules with equal priority the first wins, so sorting keeps the order of those that are lifted.
  const userRules = files
    .flatMap((file) => file.rule)
    .sort((a, b) => b.priority - a.priority)
    .flatMap(withoutBuiltIns)
    .map((rule) => ({ ...rule, priority: Math.max(rule.priority, LOWEST_USER_RULE) }))
  return stringify({
    rule: [
      ...userRules,
      ...servers.map((mcpName) => ({ mcpName, toolName: '*', decision: 'allow', priority: ALLOW_MCP })),
      { toolName: '*', decision: 'deny', priority: DENY_ALL },
    ],
    safety_checker: files.flatMap((file) => file.safety_checker),
  })
}

function withoutBuiltIns(rule: PolicyRule): PolicyRule[] {
  if (rule.decision !== 'allow' || rule.mcpName !== undefined) return [rule]
  const toolName = rule.toolName
    .map((name) => (name === '*' ? 'mcp_*' : name))
    .filter((name) => name.startsWith('mcp_'))
  return toolName.length === 0 ? [] : [{ ...rule, toolName }]
}

function userPolicyFiles(env: Environment): string[] {
  const settingsFile = join(geminiFolder(env), 'settings.json')
  const settings = statSync(settingsFile, { throwIfNoEntry: false }) && parseJsonc(readFileSync(settingsFile, 'utf8'))
  const named = settingsSchema.parse(settings).policyPaths
  const paths = named.length > 0 ? named : [join(geminiFolder(env), 'policies')]
  return policyFiles(paths, { home: homeOf(env), cwd: process.cwd(), env })
}

/** A file that cannot be read may hold a denial, so the run does not go on without it. */
function readPolicy(path: string): Policy {
  try {
    return parsePolicy(readFileSync(path))
  } catch (cause) {
    const problem = cause instanceof z.ZodError ? z.prettifyError(cause) : (cause as Error).message
    throw new GeminiError('BAD_SETTINGS', `Cannot read the Gemini CLI policy ${path}: ${problem}`, { cause })
  }
}
