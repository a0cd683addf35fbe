import { describeTool, firstSentence } from '@sluice-mcp/catalog'
import {
  BASE_TOOLS,
  type CallContext,
  type CatalogTool,
  isObject,
  type JsonObject,
  type Tool,
  type ToolResult,
} from '@sluice-mcp/wire'
import { readArguments } from '../call/read-arguments.js'
import type { Caller } from '../caller.js'
import { GatewayError } from '../error.js'
import { ANY_OBJECT, type BaseTool } from '../tools/base-tool.js'
import { describing } from '../tools/describe-tools.js'

/** Below this saving, in characters, a turn spent on describing a tool costs more than the definitions do. */
const MIN_SAVING = 2000

/** `--expose names`: tools are listed by name and one line, and a model gets the definitions that it asks for. */
export class NamesOnly {
  readonly #described = new Set<string>()
  readonly #describeTools: BaseTool
  /** Whether the client was last given the short list. */
  #inUse = false

  constructor(server: string) {
    this.#describeTools = describing(
      `Arguments and full text of ${server} tools. Use before calling one.`,
      async (name, caller) => {
        const tool = await caller.find(`${server}/${ownName(name, server, caller)}`)
        this.#described.add(tool.id)
        return underOwnName(tool)
      },
    )
  }

  /** Nothing if the whole definitions are small, or one of them has the name that describing needs. */
  list(tools: Tool[]): Tool[] | undefined {
    const { name, description, inputSchema, annotations } = this.#describeTools.definition
    const short = [
      ...tools.map(({ outputSchema, ...tool }) => ({
        ...tool,
        description: firstSentence(tool),
        inputSchema: ANY_OBJECT,
      })),
      { name, description, inputSchema, annotations },
    ]
    const saving = JSON.stringify(tools).length - JSON.stringify(short).length
    this.#inUse = saving >= MIN_SAVING && tools.every((tool) => tool.name !== BASE_TOOLS.describe)
    return this.#inUse ? short : undefined
  }

  isDescribeTools(name: unknown): boolean {
    return this.#inUse && name === BASE_TOOLS.describe
  }

  describe(args: unknown, caller: Caller, context: CallContext): Promise<ToolResult> {
    return this.#describeTools.run(args, caller, context)
  }

  /** A model that has not seen a definition guesses, and a server would ignore `dry_run` for `dryRun` and do the real thing. */
  async checkArguments(tool: CatalogTool, given: unknown): Promise<JsonObject> {
    const args = readArguments(tool, given)
    if (!this.#inUse) return args
    const { judgeArguments } = await import('../call/check-arguments.js')
    const judged = judgeArguments(tool.definition, args)
    if (this.#described.has(tool.id)) return judged.problems.length > 0 ? args : judged.args

    const { properties } = tool.definition.inputSchema
    const unknown = Object.keys(args).filter((key) => !(isObject(properties) && Object.hasOwn(properties, key)))
    const problems = [...new Set([...judged.problems, ...unknown.map((key) => `${key} is not a parameter`)])]
    if (problems.length === 0) return judged.args
    const advice = judged.problems.length === 0 ? ` To send it anyway, call ${BASE_TOOLS.describe} first.` : ''
    throw new GatewayError(
      'BAD_ARGUMENTS',
      `Not run: ${problems.join('; ')}.${advice}\n${describeTool(underOwnName(tool))}`,
    )
  }
}

const underOwnName = (tool: CatalogTool): CatalogTool => ({ ...tool, id: tool.definition.name })

/** A model knows a tool by its client's name for it, such as `mcp_github_get_issue` or `github-get_issue`. */
function ownName(name: string, server: string, { view }: Caller): string {
  const isOwn = (candidate: string): boolean => view.named(`${server}/${candidate}`) !== undefined
  const afterServer = name.slice(name.indexOf(server) + server.length).replace(/^(?:__|[_./-])/, '')
  return !isOwn(name) && name.includes(server) && isOwn(afterServer) ? afterServer : name
}
