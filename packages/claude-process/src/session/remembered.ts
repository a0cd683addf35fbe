import { isInside, realPath } from '../paths.js'
import type { ApprovalRequest, JsonObject } from './events.js'

const SHELL_TOOLS = ['Bash', 'PowerShell', 'Monitor']
const EDIT_TOOLS = ['Edit', 'Write', 'NotebookEdit']
const EDITS_IN_FOLDER = { toolName: 'Edit', ruleContent: './**' }
const COMPOUND = /[;&|\n`(]/

interface Remembered {
  /** What will not be asked again. */
  summary: string[]
  /** For the CLI. None of them is saved to a settings file. */
  updates: JsonObject[]
}

/** Approvals that hold for the rest of a process. */
export class RememberedApprovals {
  // The rule that the CLI suggests for `rm -r build` also allows `rm -r build ~`, so commands are compared here, whole.
  readonly #commands = new Set<string>()

  constructor(private readonly mayHaveAskRule: (command: string) => boolean) {}

  covers(request: ApprovalRequest): boolean {
    return this.#commands.has(commandKey(request)) && !this.#mustAsk(request)
  }

  add(request: ApprovalRequest, cwd: string): Remembered {
    const { kind, tool, input, suggestedRules = [] } = request
    // The CLI's own choice for a plan, the mode `acceptEdits`, would also run commands such as `rm` unasked.
    if (kind === 'plan') return allowing([EDITS_IN_FOLDER])
    if (kind === 'question' || this.#mustAsk(request)) return allowing([])
    if (SHELL_TOOLS.includes(tool)) {
      this.#commands.add(commandKey(request))
      return { summary: [`${tool}(${input.command})`], updates: [] }
    }
    if (!EDIT_TOOLS.includes(tool)) return allowing(suggestedRules)
    const isInFolder = isInside(cwd, realPath(`${input.file_path ?? input.notebook_path}`))
    return allowing(isInFolder ? [EDITS_IN_FOLDER] : [])
  }

  /** The CLI does not say when an `ask` rule has matched one part of a compound command. */
  #mustAsk({ alwaysAsks, input: { command } }: ApprovalRequest): boolean {
    return alwaysAsks ?? (typeof command === 'string' && COMPOUND.test(command) && this.mayHaveAskRule(command))
  }
}

/** All of the input but what the model words anew for each call. */
function commandKey({ tool, input }: ApprovalRequest): string {
  const fields = Object.entries(input).filter(([name]) => name !== 'description' && name !== 'timeout')
  return JSON.stringify([tool, fields.sort()])
}

const allowing = (rules: NonNullable<ApprovalRequest['suggestedRules']>): Remembered => ({
  summary: rules.map(({ toolName, ruleContent }) => (ruleContent ? `${toolName}(${ruleContent})` : toolName)),
  updates: rules.length > 0 ? [{ type: 'addRules', rules, behavior: 'allow', destination: 'session' }] : [],
})
