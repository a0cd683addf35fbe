// Claude Code, Copilot CLI and VS Code list the servers that may run in the same way.
import { isDeepStrictEqual } from 'node:util'
import * as z from 'zod'
import type { Place } from '../machine.js'
import { everyServer, type Rule, serversNamed, serversWhere } from './rule.js'

export const serverPolicySchema = z
  .array(z.object({ serverName: z.string().optional(), serverCommand: z.array(z.string()).optional() }))
  .nullish()

type ServerPolicy = z.infer<typeof serverPolicySchema>

const namesIn = (policy: ServerPolicy): string[] => policy?.flatMap(({ serverName }) => serverName ?? []) ?? []
const commandsIn = (policy: ServerPolicy): string[][] =>
  policy?.flatMap(({ serverCommand }) => (serverCommand ? [serverCommand] : [])) ?? []

/** The client compares after it has filled in the variables. */
const mayBeEqual = (a: string[], b: string[]): boolean =>
  isDeepStrictEqual(a, b) || (a.length === b.length && [...a, ...b].some((word) => /\$\{|\*/.test(word)))

export function serverPolicyRules(place: Place, allowed: ServerPolicy, denied: ServerPolicy): Rule[] {
  if (!allowed && !denied) return []
  const isDeniedCommand = serversWhere((_, words = []) => commandsIn(denied).some((other) => mayBeEqual(words, other)))
  const rules: Rule[] = [
    { ...place, effect: 'deny', says: 'a policy denies it', tools: serversNamed(namesIn(denied)) },
    { ...place, effect: 'leave', says: 'a policy denies its exact command', tools: isDeniedCommand },
  ]
  if (commandsIn(allowed).length > 0) {
    rules.push({
      ...place,
      effect: 'leave',
      says: 'a policy allows servers by their exact command',
      tools: everyServer,
    })
  } else if (allowed) {
    const isUnlisted = serversWhere((server) => !namesIn(allowed).includes(server))
    rules.push({ ...place, effect: 'off', says: 'a policy lists the servers that may run', tools: isUnlisted })
  }
  return rules
}
