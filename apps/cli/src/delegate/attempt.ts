import { type Caller, type Gateway, serveHttp } from '@sluice-mcp/gateway-mcp'
import { LOCAL_OWNER } from '@sluice-mcp/results'
import { messageOf } from '@sluice-mcp/wire'
import type { Output } from '../shell/output.js'
import type { Environment, Shell } from '../shell/shell.js'
import type { Backend } from './backend.js'
import { type Briefing, SYSTEM_PROMPT } from './briefing.js'
import { CliLog } from './record/cli-log.js'
import { type DelegateCall, idOf } from './record/delegate-call.js'
import { GatewayLog } from './record/gateway-log.js'
import { reconcile } from './record/reconcile.js'

export interface Job {
  gateway: Gateway
  caller: Caller
  briefing: Briefing
  allowsDestructive: boolean
  model: string | undefined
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
}

/** Gives one delegate the job, and a gateway that is its own for as long as it runs. */
export async function attempt(backend: Backend, job: Job): Promise<Attempt> {
  const { caller, briefing, model, maxTurns, timeoutMs, shell, out } = job
  const gatewayLog = new GatewayLog(caller.view, job.allowsDestructive)
  const cliLog = new CliLog(caller.view)
  const { url, token, close } = await serveHttp(job.gateway, {
    port: 0,
    caller: {
      scope: briefing.scope,
      // A delegate's root is its private folder, which would replace a server's own, and nobody answers questions.
      capabilities: {},
      owner: LOCAL_OWNER,
      guard: (tool) => gatewayLog.guard(tool),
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
      maxTurns,
      timeoutMs,
      env: withoutProxyFor(new URL(url).hostname, shell.env),
      signal: shell.signal,
      onTool(event) {
        const call = cliLog.follow(event)
        if (call) out.progress(`${backend.name} calls ${idOf(call)} …`)
      },
    })
    .then(
      (answer) => ({ answer }),
      (error) => ({ failure: shell.signal.aborted ? 'Cancelled.' : messageOf(error) }),
    )
  const calls = reconcile(gatewayLog.close(), cliLog.calls)
  await close()
  return { via: backend.name, calls, ...ending }
}

/** A proxy cannot reach this machine's loopback, and must not see the token. */
function withoutProxyFor(host: string, env: Environment): Environment {
  const given = env.no_proxy || env.NO_PROXY
  const hosts = given === '*' ? given : [given || [], host].flat().join()
  return { ...env, NO_PROXY: hosts, no_proxy: hosts }
}
