import { hitLine, openGateway } from '@sluice-mcp/gateway-mcp'
import { saveResult } from '@sluice-mcp/results'
import { defineCommand, type Invocation } from '../command.js'
import { backends, backendsFor } from '../delegate/backends/index.js'
import { brief } from '../delegate/briefing.js'
import { handOver } from '../delegate/hand-over.js'
import { callLine } from '../delegate/report/call-line.js'
import { report } from '../delegate/report/report.js'
import { CliError, EXIT } from '../error.js'
import { wholeNumber } from '../flags.js'
import { discover } from '../listing/discover.js'
import { configFlags, ownCommand } from '../own-command.js'
import { warnNotStored } from '../results/not-stored.js'
import { readText } from '../shell/read-text.js'

const MAX_TASK_CHARS = 1_000_000
const MAX_TIMEOUT_MS = 24 * 3600_000

export const command = defineCommand({
  usage: 'TASK|-',
  arity: [1, Number.POSITIVE_INFINITY],
  details: `Prints one JSON object. Its server, tool, success and result come from the calls that were really made.
With - as the task, it is read from stdin. Put -- before a task that starts with a dash.`,
  flags: {
    via: {
      type: 'string',
      value: backends.map(({ name }) => name).join('|'),
      help: 'only this delegate; by default the first that works',
    },
    model: { type: 'string', value: 'NAME', help: 'such as flash or haiku' },
    yes: { type: 'boolean', short: 'y', help: 'allow destructive tools, and those without annotations' },
    'max-chars': { type: 'string', value: 'N', help: 'the length of result; 500 by default' },
    'max-turns': { type: 'string', value: 'N', help: 'requests to the model; 15 by default' },
    timeout: { type: 'string', value: 'SECONDS', help: 'for each delegate; 300 by default' },
    json: { type: 'boolean', help: 'print usage and config errors as JSON too' },
  },
  takes: 'scope',
  examples: [
    'sluice run "Remember that the project uses React"',
    'sluice run --via claude --groups filesystem -y - < task.txt',
  ],
  async run(invocation): Promise<number> {
    const { flags, shell, out, session } = invocation
    const chain = backendsFor(flags.via, flags.model)
    const maxChars = wholeNumber('max-chars', flags['max-chars'], 10) ?? 500
    const maxTurns = wholeNumber('max-turns', flags['max-turns'], 1) ?? 15
    const timeoutMs = Math.min((wholeNumber('timeout', flags.timeout, 1) ?? 300) * 1000, MAX_TIMEOUT_MS)
    const task = await readTask(invocation)
    const { config, options } = await session.gateway()
    const gateway = openGateway(config, options)
    try {
      const caller = await session.caller(gateway)
      await discover(caller, out)
      const { index, missing } = caller.view
      if (index.tools.length + missing.length === 0)
        throw new CliError('BAD_CONFIG', 'There is no tool to do the task with.')
      const briefing = await brief(task, caller, shell.cwd)
      const allowsDestructive = flags.yes === true
      const attempts = await handOver(chain, {
        gateway,
        caller,
        briefing,
        allowsDestructive,
        model: flags.model,
        maxTurns,
        timeoutMs,
        shell,
        out,
      })
      const keep = (text: string): Promise<string | undefined> =>
        saveResult(text, caller.resultSettings).catch(() => void warnNotStored(out))
      const { body, code } = await report(attempts, { maxChars, printer: invocation, keep })
      const [best] = briefing.hits
      if (code === EXIT.unreachable && best) {
        const line = callLine(ownCommand(shell.env), configFlags(session.project), best)
        Object.assign(body, { tools: briefing.hits.map(hitLine), command: line })
      }
      out.json(body)
      return code
    } finally {
      await gateway.close()
    }
  },
})

async function readTask({ args, shell }: Pick<Invocation, 'args' | 'shell'>): Promise<string> {
  const typed = args.join(' ')
  const task = (typed === '-' ? await readText(shell, '-') : typed).trim()
  if (task === '') throw new CliError('BAD_USAGE', 'The task is empty.')
  if (task.length <= MAX_TASK_CHARS) return task
  throw new CliError('BAD_USAGE', `The task has ${task.length} characters; ${MAX_TASK_CHARS} is the most.`)
}
