import { statSync } from 'node:fs'
import { EXIT } from '../error.js'
import { findProject } from '../project/find-project.js'
import type { Request } from '../request.js'
import type { Shell } from '../shell/shell.js'
import type { Frame } from './channel.js'
import { identify } from './identity.js'
import { endFrozen, type ReachedDaemon, reachCurrent } from './reach.js'
import { type Patience, receiveUnlessFrozen } from './silence.js'

/** A daemon sends a heartbeat each second, except while it works on a huge result. */
const DURING_COMMAND: Patience = { warnAfter: 10, giveUpAfter: 60 }

/** The command's exit code, or nothing if no daemon can have it, and so it has not run. */
export async function runInDaemon(request: Request, shell: Shell): Promise<number | undefined> {
  const warn = (warning: string): void => void shell.write('stderr', `warning: ${warning}\n`).catch(() => {})
  let daemon: ReachedDaemon
  try {
    const project = findProject(shell, request.config)
    // A config such as `<(...)` or /dev/stdin exists for this process alone.
    if (
      project.config &&
      (project.config.startsWith('/dev/') || !statSync(project.config, { throwIfNoEntry: false })?.isFile())
    )
      return undefined
    const identity = identify(project, shell.env)
    daemon =
      (await reachCurrent(identity, warn)) ?? (await (await import('./start.js')).startDaemon(identity, shell, warn))
  } catch (error) {
    if (shell.signal.aborted) return EXIT.interrupted
    await shell.write(
      'stderr',
      `warning: No daemon, so servers stop after this command: ${JSON.stringify((error as Error).message)}\n`,
    )
    return undefined
  }
  if (shell.signal.aborted) return EXIT.interrupted
  const { channel, record } = daemon
  const { cwd, env, tty, columns } = shell
  channel.send({ type: 'run', request, state: { cwd, env, tty, columns } })
  shell.signal.addEventListener('abort', () => channel.send({ type: 'cancel' }))
  const receive = async (): Promise<Frame | undefined> => {
    const frame = await receiveUnlessFrozen(channel, record, DURING_COMMAND, warn)
    if (frame !== 'frozen') return frame
    endFrozen(record)
    return undefined
  }
  for (let frame = await receive(); frame; frame = await receive()) {
    if (frame.message.type === 'heartbeat') continue
    if (frame.message.type === 'exit') {
      channel.socket.destroy()
      return frame.message.code
    }
    await perform(frame, shell).then(
      (body) => channel.send({ type: 'done' }, body),
      ({ code, message }) => channel.send({ type: 'done', error: { code, message } }),
    )
  }
  const error = { code: 'NO_ANSWER', message: 'The daemon ended during the command, which may or may not have run.' }
  await shell.write('stderr', `sluice: ${error.message}\n`)
  if (request.json) await shell.write('stdout', `${JSON.stringify({ error })}\n`)
  return EXIT.noAnswer
}

async function perform({ message, body }: Frame, shell: Shell): Promise<Uint8Array | undefined> {
  if (message.type === 'read') return shell.read(message.path)
  if (message.type === 'ask') return Buffer.from(await shell.ask(message.question))
  if (message.type === 'write') await shell.write(message.stream, body)
  if (message.type === 'save') await shell.save(message.path, body)
  return undefined
}
