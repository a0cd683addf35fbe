import type { ServerList } from '../client.js'
import { patternsFor } from '../denied-tools.js'
import { isWithin } from '../machine.js'
import { matchesGlob } from '../rules/glob.js'
import type { Rule } from '../rules/rule.js'
import type { Obstacle } from './translate-entry.js'

const CALLING_TOOLS = ['call_tool', 'call_readonly_tool']
const BASE_TOOLS = [...CALLING_TOOLS, 'search_tools', 'describe_tools', 'read_result']

export interface Verdict {
  obstacles: Obstacle[]
  /** For the gateway's `deny`. */
  deny: string[]
  notes: string[]
}

/** Whether two things, each for one project or for all, are ever in force together. */
export const overlap = ({ project: a }: { project?: string }, { project: b }: { project?: string }): boolean =>
  a === undefined || b === undefined || isWithin(a, b) || isWithin(b, a)

/** What a client's rules mean for moving one server behind the gateway of this name. */
export function applyRules(rules: Rule[], site: Pick<ServerList, 'project'>, server: string, gateway: string): Verdict {
  const verdict: Verdict = { obstacles: [], deny: [], notes: [] }
  for (const rule of rules) {
    const { effect, says, file, project } = rule
    const tools = rule.tools(server)
    const reaches = (own: string[]): boolean =>
      rule.tools(gateway).some((glob) => own.some((tool) => matchesGlob(glob, tool)))
    const stop = (reason: string, doubt?: boolean): void =>
      void verdict.obstacles.push({ reason: `${reason} (${file})`, doubt })

    if (effect === 'allow') {
      const allowsGateway = reaches(CALLING_TOOLS)
      if (allowsGateway && !tools.includes('*'))
        stop(`${gateway} is allowed without asking, and this server is not`, true)
      if (!allowsGateway && tools.length > 0)
        verdict.notes.push(`${server} is no longer allowed without asking (${file}).`)
    } else if (effect !== 'deny') {
      if (tools.length > 0) stop(says, effect === 'doubt')
    } else if (reaches(BASE_TOOLS)) {
      stop(`a deny rule would block the gateway's own tools`)
    } else if (project !== undefined && project !== site.project && tools.includes('*')) {
      stop(`${says} in one project alone`)
    } else if (tools.length > 0) {
      verdict.deny.push(...tools.flatMap((tool) => patternsFor(server, tool)))
      if (project && !site.project)
        verdict.notes.push(`What ${file} denies of ${server} is now denied in every project.`)
    }
  }
  return verdict
}
