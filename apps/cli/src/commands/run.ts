import { GatewayError, hitLine } from '@sluice-mcp/gateway-mcp'
import { saveResult } from '@sluice-mcp/results'
import { defineCommand } from '../command.js'
import { backends } from '../delegate/backends/index.js'
import { brief } from '../delegate/briefing.js'
import { chooseDelegates } from '../delegate/choose-delegates.js'
import { handOver } from '../delegate/hand-over.js'
import { delegatePermissions } from '../delegate/permissions.js'
import { LATE_DATA, readTask } from '../delegate/read-task.js'
import { callLine } from '../delegate/report/call-line.js'
import { report } from '../delegate/report/report.js'
import { CliError, EXIT } from '../error.js'
import { wholeNumber } from '../flags.js'
import { discover } from '../listing/discover.js'
import { configFlags, ownCommand } from '../own-command.js'
import { warnNotStored } from '../results/not-stored.js'

const MAX_TIMEOUT_MS = 24 * 3600_000

export const command = defineCommand({
  usage: 'TASK|-',
  arity: [1, Number.POSITIVE_INFINITY],
  details: `Prints one JSON object. Its server, tool, success and result come from the calls that were really made.
What is piped in is part of the task, and with - it is all of it. Put -- before a task that starts with a dash.
The delegates: ${backends.map(({ name }) => name).join(', ')}. By default, the first that is installed and works.`,
  flags: {
    via: { type: 'string', value: 'NAME', help: 'only this delegate' },
    model: { type: 'string', value: 'NAME', help: 'such as sonnet; by default a cheap one' },
    yes: { type: 'boolean', short: 'y', help: 'allow destructive tools, and those without annotations' },
    'max-chars': { type: 'string', value: 'N', help: 'the length of result; 500 by default' },
    'max-turns': { type: 'string', value: 'N', help: 'requests to the model; 15 by default' },
    'max-budget-usd': {
      type: 'string',
      value: 'N',
      help: 'stop at this cost; only Claude Code can, so only it is used',
    },
    'no-stdin': { type: 'boolean', help: 'leave stdin alone, as in a loop that reads it' },
    timeout: { type: 'string', value: 'SECONDS', help: 'for each delegate; 300 by default' },
    json: { type: 'boolean', help: 'print usage and config errors as JSON too' },
  },
  takes: 'scope',
  examples: [
    'sluice run "Remember that the project uses React"',
    'git log -3 | sluice run "Remember these changes"',
    'sluice run --via claude --groups filesystem -y - < task.txt',
  ],
  async run(invocation): Promise<number> {
    const { flags, shell, out, session } = invocation
    const maxBudgetUsd = dollars(flags['max-budget-usd'])
    const maxChars = wholeNumber('max-chars', flags['max-chars'], 10) ?? 500
    const maxTurns = wholeNumber('max-turns', flags['max-turns'], 1) ?? 15
    const timeoutMs = Math.min((wholeNumber('timeout', flags.timeout, 1) ?? 300) * 1000, MAX_TIMEOUT_MS)
    const task = await readTask(invocation, !flags['no-stdin'])
    const gateway = await session.gateway('delegate')
    const wishes = {
      via: flags.via,
      model: flags.model,
      hasBudget: maxBudgetUsd !== undefined,
      settings: gateway.settings.delegates,
    }
    const delegates = chooseDelegates(backends, wishes, shell.env)
    const permit = delegatePermissions(Object.keys(gateway.config.servers), flags.yes === true, shell)
    const caller = await session.caller(gateway)
    await discover(caller, out)
    const { index, missing } = caller.view
    if (index.tools.length + missing.length === 0)
      throw new CliError('BAD_CONFIG', 'There is no tool to do the task with.')
    const briefing = await brief(task, caller, shell.cwd)
    const attempts = await handOver(delegates, {
      gateway,
      caller,
      briefing,
      permit(tool) {
        if (task.missedData()) throw new GatewayError('REFUSED', `Not run. ${LATE_DATA}`)
        permit(tool)
      },
      maxBudgetUsd,
      maxTurns,
      timeoutMs,
      shell,
      out,
    })
    const keep = (text: string): Promise<string | undefined> =>
      saveResult(text, caller.resultSettings).catch(() => void warnNotStored(out))
    const { body, code } = await report(attempts, { maxChars, printer: invocation, keep })
    if (task.missedData()) {
      out.json({ ...body, success: false, error: LATE_DATA })
      return code === EXIT.ok ? EXIT.failed : code
    }
    const [best] = briefing.hits
    if (code === EXIT.unreachable && best) {
      const line = callLine(ownCommand(shell.env), configFlags(session.project), best)
      Object.assign(body, { tools: briefing.hits.map(hitLine), command: line })
    }
    out.json(body)
    return code
  },
})

function dollars(text: string | undefined): number | undefined {
  if (text === undefined) return undefined
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text)
  throw new CliError('BAD_USAGE', `--max-budget-usd takes an amount above 0, such as 0.25, not "${text}".`)
}
