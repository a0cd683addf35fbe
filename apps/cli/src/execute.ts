import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { readSwitch } from '@sluice-mcp/scoping'
import { nearNames } from '@sluice-mcp/spelling'
import manifest from '../package.json' with { type: 'json' }
import type { Invocation } from './command.js'
import { CliError, EXIT, exitCodeOf, explain } from './error.js'
import { flagsOf, parseFlags } from './flags.js'
import { commandHelp, overview } from './help.js'
import { GatewayHolder } from './project/gateway-holder.js'
import { Session, type SessionFlags } from './project/session.js'
import { registry } from './registry.js'
import type { Request } from './request.js'
import { Output, styled } from './shell/output.js'
import type { Shell } from './shell/shell.js'

const UNKNOWN_CODES = ['UNKNOWN_NAME', 'UNKNOWN_TOOL']
const WAYS_OUT = ['undo', 'uninstall', 'unwrap', 'remove', 'reset']
const CANCEL_MS = 500
const LINGER_MS = 10

/** Runs a command to its exit code, in the daemon or in the calling process alike. */
export async function execute(request: Request, shell: Shell, holder: GatewayHolder): Promise<number> {
  const out = new Output(shell)
  try {
    if (readSwitch('SLUICE_DEBUG', shell.env.SLUICE_DEBUG)) holder.debugging.add(out)
    const running = dispatch(request, shell, out, holder)
    // Listing servers takes no signal. In the daemon it goes on, for the next command.
    const code = await (registry.get(request.name ?? '')?.served
      ? Promise.race([running, abandoned(shell.signal)])
      : running)
    await out.flush()
    return shell.signal.aborted ? EXIT.interrupted : code
  } catch (thrown) {
    await out.flush().catch(() => {})
    const error: Error & { code?: string } = thrown instanceof Error ? thrown : new Error(`${thrown}`)
    // Whatever Ctrl-C broke off is no news, unless it was a call that may have run.
    const cancelled = shell.signal.aborted && error.code !== 'NO_ANSWER'
    const message = cancelled ? 'Cancelled.' : explain(error)
    const last = new Output(shell)
    last.note([styled('red', 'sluice: '), message])
    if (request.json) last.json({ error: { code: cancelled ? 'CANCELLED' : (error.code ?? 'FAILED'), message } })
    await last.flush().catch(() => {})
    return shell.signal.aborted ? EXIT.interrupted : exitCodeOf(error)
  } finally {
    holder.debugging.delete(out)
  }
}

/** After Ctrl-C, a call has a moment to say whether it may have run. */
async function abandoned(signal: AbortSignal): Promise<number> {
  if (!signal.aborted) await once(signal, 'abort')
  return sleep(CANCEL_MS, EXIT.interrupted)
}

export async function executeHere(request: Request, shell: Shell): Promise<number> {
  const holder = new GatewayHolder(shell.env)
  const code = await execute(request, shell, holder)
  // Some servers idle on after their input ends. The watchdog ends those, once this process has left.
  const mayLeaveEarly = holder.onlyRead && !shell.signal.aborted
  await (mayLeaveEarly ? Promise.race([holder.close(), sleep(LINGER_MS)]) : holder.close())
  return code
}

async function dispatch(
  { name, args, version, help }: Request,
  shell: Shell,
  out: Output,
  holder: GatewayHolder,
): Promise<number> {
  if (name === undefined) {
    if (!version && !help) {
      out.unwrappedNote([overview(), '\n'])
      throw new CliError('BAD_USAGE', 'Give a command.')
    }
    out.print(version ? manifest.version : overview())
    return EXIT.ok
  }
  const registered = registry.get(name)
  if (!registered) throw new CliError('BAD_USAGE', `Unknown command ${name}. ${adviceOn(name)}`)
  const { command } = await registered.load()
  const flags = flagsOf(command, registered.served)
  if (help) {
    out.print(commandHelp(name, command, flags))
    return EXIT.ok
  }
  const { values, positionals } = parseFlags(name, command, args, flags)
  const [least, most] = command.arity
  if (positionals.length < least || positionals.length > most) {
    const problem = positionals.length < least ? 'An argument is missing' : `Unexpected argument ${positionals[most]}`
    throw new CliError(
      'BAD_USAGE',
      `${problem}.\nUsage: sluice ${name} ${command.usage}\nExample: ${command.examples[0]}`,
    )
  }
  const session = new Session(values as SessionFlags, shell, out, holder)
  try {
    const invocation = { args: positionals, flags: values as Invocation['flags'], shell, out, session }
    return (await command.run(invocation)) ?? EXIT.ok
  } catch (error) {
    const { code = '', hidden } = error as { code?: string; hidden?: unknown }
    const note = UNKNOWN_CODES.includes(code) && !hidden ? session.shadowNote : undefined
    if (note) out.note(note)
    throw error
  }
}

function adviceOn(unknownCommand: string): string {
  if (WAYS_OUT.includes(unknownCommand)) return 'To take Sluice out of your clients:\n  sluice init --undo'
  const near = nearNames(unknownCommand, [...registry.keys()])
  return near.length > 0 ? `Did you mean ${near.join(', ')}?` : 'See sluice --help.'
}
