// A hook that runs after a call would see a preview, and miss what the rest of the result holds.
import { readJsonFile } from '@sluice-mcp/user-files'
import { isObject } from '@sluice-mcp/wire'
import * as z from 'zod'
import type { Place } from '../machine.js'
import { isResultHook } from '../result-hook/hook.js'
import { globsOfRegex } from './glob.js'
import { everyServer, type Rule } from './rule.js'
import { type Naming, toolsOfName } from './tool-names.js'

const POST_CALL_EVENT = /^(?:PostToolUse|PostToolBatch|AfterTool|afterMCPExecution|post_mcp_tool_use)$/i
/** A matcher finds its text anywhere in a name, but these are meant for the client's own tools. */
const BUILT_IN_TOOL = /^(?:(?!MCP)[A-Z]|(?:run_shell_command|write_file|replace|apply_patch|bash|edit|create)\*?$)/

const hookSchema = z.object({ matcher: z.string().catch('') })
const hooksFileSchema = z.object({ hooks: z.unknown().optional() })

/** The matchers of the post-call hooks in a `hooks` object, other than Sluice's own. An empty one matches every tool. */
export function postCallMatchers(hooks: unknown): string[] {
  return Object.entries(isObject(hooks) ? hooks : {})
    .filter(([event]) => POST_CALL_EVENT.test(event))
    .flatMap(([, handlers]) => [handlers].flat())
    .filter((handler) => !isResultHook(handler))
    .flatMap((handler) => hookSchema.safeParse(handler).data?.matcher ?? [])
}

/** Without a `naming`, a matcher that may fit an MCP tool is taken to fit every server. */
export function hookRules(place: Place, matchers: string[], naming?: Naming): Rule[] {
  const toolsOf = (glob: string): Rule['tools'] =>
    naming && /^\*?mcp/.test(glob) ? toolsOfName(glob.replace(/^\*/, ''), naming) : everyServer
  return matchers
    .flatMap(globsOfRegex)
    .filter((glob) => !BUILT_IN_TOOL.test(glob))
    .map((glob) => ({ ...place, effect: 'whole', says: 'a hook inspects its results', tools: toolsOf(glob) }))
}

export const matchersInFile = (file: string): string[] => postCallMatchers(readJsonFile(file, hooksFileSchema).hooks)

export const hookFileRules = (places: Place[], naming?: Naming): Rule[] =>
  places.flatMap((place) => hookRules(place, matchersInFile(place.file), naming))
