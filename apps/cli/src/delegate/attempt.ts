import { type Caller, type Gateway, serveHttp } from '@sluice-mcp/gateway-mcp'
import { LOCAL_OWNER } from '@sluice-mcp/results'
import { type CatalogTool, messageOf } from '@sluice-mcp/wire'
import type { Output } from '../shell/output.js'
import type { Environment, Shell } from '../shell/shell.js'
import { type Briefing, SYSTEM_PROMPT } from './briefing.js'
import type { Delegate } from './choose-delegates.js'
import { CliLog } from './record/cli-log.js'
import type { DelegateCall } from './record/delegate-call.js'
import { GatewayLog } from './record/gateway-log.js'
import { reconcile } from './record/reconcile.js'
import { reportFailureTool } from './report-failure.js'
import { totalUsage, type Usage } from './usage.js'

export interface Job {
  gateway: Gateway
  caller: Caller
  briefing: Briefing
  /** Throws for a tool that no delegate may call. */
  permit(tool: CatalogTool): void
  maxBudgetUsd: number | undefined
  maxTurns: number
  timeoutMs: number
  shell: Pick<Shell, 'env' | 'signal'>
  out: Output
}

export interface Attempt {
  via: string
  calls: DelegateCall[]
  answer?: string
  /** Why the delegate did not finish. */
  failure?: string
  /** Why, by its own word, the delegate could not do the task. */
  reportedFailure?: string
  usage: Usage
}

/** Gives one delegate the job, and a gateway that is its own for as long as it runs. */
export async function attempt({ backend, model }: Delegate, job: Job): Promise<Attempt> {
  const { caller, briefing, maxBudgetUsd, maxTurns, timeoutMs, shell, out } = job
  const gatewayLog = new GatewayLog(caller.view)
  const cliLog = new CliLog(caller.view)
  const usages: Usage[] = []
  let reportedFailure: string | undefined
  const reportFailure = reportFailureTool((reason) => {
    reportedFailure = reason
  })
  const { url, token, close } = await serveHttp(job.gateway, {
    port: 0,
    caller: {
      scope: briefing.scope,
      // A delegate's root is its private folder, which would replace a server's own, and nobody answers questions.
      capabilities: {},
      unattended: true,
      approver: 'cli-user',
      owner: LOCAL_OWNER,
      extraTools: [reportFailure],
      guard(tool, { args }) {
        job.permit(tool)
        gatewayLog.begin(tool, args)
        out.progress(`${backend.name} calls ${tool.id} …`)
      },
      onCall: (record) => gatewayLog.record(record),
    },
  })
  out.progress(`${backend.name} is working …`)
  const ending = await backend
    .run({
      prompt: briefing.prompt,
      systemPrompt: SYSTEM_PROMPT,
      server: { type: 'http', url, headers: { Authorization: `Bearer ${token}` } },
      model,
      maxBudgetUsd,
      maxTurns,
      timeoutMs,
      env: withoutProxyFor(new URL(url).hostname, shell.env),
      signal: shell.signal,
      onTool: (event) => cliLog.follow(event),
      onUsage: (usage) => usages.push(usage),
    })
    .then(
      (answer) => ({ answer }),
      (error) => ({ failure: shell.signal.aborted ? 'Cancelled.' : messageOf(error) }),
    )
  const calls = reconcile(gatewayLog.close(), cliLog.calls)
  await close()
  return { via: backend.name, calls, reportedFailure, usage: totalUsage(usages), ...ending }
}

/** A proxy cannot reach this machine's loopback, and must not see the token. */
function withoutProxyFor(host: string, env: Environment): Environment {
  const given = env.no_proxy || env.NO_PROXY
  const hosts = given === '*' ? given : [given || [], host].flat().join()
  return { ...env, NO_PROXY: hosts, no_proxy: hosts }
}
