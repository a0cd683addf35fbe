import { type Caller, hitLines, toolList } from '@sluice-mcp/gateway-mcp'
import type { ScopeRequest } from '@sluice-mcp/scoping'
import type { CatalogTool } from '@sluice-mcp/wire'
import type { Task } from './read-task.js'
import { REPORT_FAILURE } from './report-failure.js'

export const SYSTEM_PROMPT =
  'Do the task with the tools; nobody can answer questions. Do not work around a refusal. ' +
  `If any part of the task is left undone, you must call ${REPORT_FAILURE}. Then answer in a sentence or two.`

export interface Briefing {
  scope: ScopeRequest
  prompt: string
  hits: CatalogTool[]
  /** The tool that the task will probably need. */
  likely: CatalogTool | undefined
}

const QUERY_CHARS = 1000
const HITS_CHARS = 2400
// With a CLI's prefix before it, a longer name would be cut or refused.
const MAX_DIRECT_NAME = 52

/** What the delegate starts with: the task and the best hits for it, or the whole scope if that is shorter. */
export async function brief(task: Task, caller: Caller, folder: string): Promise<Briefing> {
  const found = await caller.search(task.instruction.slice(0, QUERY_CHARS))
  const { hits, weak } = found
  const lines = hitLines(found).filter((_, at, all) => at === 0 || all.slice(0, at + 1).join().length <= HITS_CHARS)
  const advice =
    lines.length > 0
      ? `Tools for call_tool that may fit (search_tools finds others):\n${lines.join('\n')}`
      : 'Find tools with search_tools.'
  const scope = caller.options.scope ?? {}
  const expose = scope.expose ?? (listingIsCheaper(caller, advice) ? 'direct' : 'search')
  return {
    scope: { ...scope, expose },
    // The delegate runs in a folder of its own, which it would take for the user's.
    prompt: [task.text, `The user's folder: ${folder}`, ...(expose === 'search' ? [advice] : [])].join('\n\n'),
    hits,
    // The data in a task can make every hit look weak.
    likely: weak && hits.some(({ server }) => server !== hits[0]?.server) ? undefined : hits[0],
  }
}

function listingIsCheaper(caller: Caller, advice: string): boolean {
  const { view, options } = caller
  if (view.scope.expose === 'search' || view.missing.length > 0) return false
  const [direct = [], base = []] = (['direct', 'search'] as const).map((expose) =>
    toolList(caller.with({ scope: { ...options.scope, expose } })).map(({ name, description, inputSchema }) => ({
      name,
      description,
      inputSchema,
    })),
  )
  return (
    // One schema of another type makes Gemini CLI drop every tool of the server.
    direct.every(({ name, inputSchema }) => name.length <= MAX_DIRECT_NAME && inputSchema.type === 'object') &&
    JSON.stringify(direct).length < JSON.stringify(base).length + advice.length
  )
}
