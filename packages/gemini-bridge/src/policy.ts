import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parse as parseJsonc } from 'jsonc-parser'
import { parse as parseToml, stringify } from 'smol-toml'
import * as z from 'zod'
import { type Environment, geminiFolder, homeOf } from './environment.js'
import { GeminiError } from './error.js'

const ruleSchema = z.looseObject({
  toolName: z.union([z.string().transform((name) => [name]), z.array(z.string())]),
  mcpName: z.string().optional(),
  decision: z.enum(['allow', 'deny', 'ask_user']),
  priority: z.int().min(0).max(999),
})
const fileSchema = z.object({
  rule: z.array(ruleSchema).default([]),
  safety_checker: z.array(z.looseObject({})).default([]),
})
const settingsSchema = z.object({ policyPaths: z.array(z.string()) }).catch({ policyPaths: [] })

type Rule = z.infer<typeof ruleSchema>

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

function withoutBuiltIns(rule: Rule): Rule[] {
  if (rule.decision !== 'allow' || rule.mcpName !== undefined) return [rule]
  const toolName = rule.toolName
    .map((name) => (name === '*' ? 'mcp_*' : name))
    .filter((name) => name.startsWith('mcp_'))
  return toolName.length === 0 ? [] : [{ ...rule, toolName }]
}

function userPolicyFiles(env: Environment): string[] {
  const settingsFile = join(geminiFolder(env), 'settings.json')
  const settings = statSync(settingsFile, { throwIfNoEntry: false }) && parseJsonc(readFileSync(settingsFile, 'utf8'))
  const named = settingsSchema.parse(settings).policyPaths.map((path) => {
    const expanded = path.replace(/\$\{?(\w+)\}?/g, (whole, name: string) => env[name] ?? whole)
    return resolve(expanded.replace(/^~(?=$|[\\/])/, () => homeOf(env)))
  })
  return (named.length > 0 ? named : [join(geminiFolder(env), 'policies')])
    .flatMap((path) => {
      const found = statSync(path, { throwIfNoEntry: false })
      return found?.isDirectory() ? readdirSync(path).map((name) => join(path, name)) : found ? [path] : []
    })
    .filter((path) => path.endsWith('.toml'))
}

/** A file that cannot be read may hold a denial, so the run does not go on without it. */
function readPolicy(path: string): z.infer<typeof fileSchema> {
  try {
    return fileSchema.parse(parseToml(new TextDecoder().decode(readFileSync(path))))
  } catch (cause) {
    const problem = cause instanceof z.ZodError ? z.prettifyError(cause) : (cause as Error).message
    throw new GeminiError('BAD_SETTINGS', `Cannot read the Gemini CLI policy ${path}: ${problem}`, { cause })
  }
}
