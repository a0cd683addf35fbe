import { EXIT } from '../error.js'
import { findProject } from '../project/find-project.js'
import type { Request } from '../request.js'
import type { Shell } from '../shell/shell.js'
import type { Channel, Frame } from './channel.js'
import { identify } from './identity.js'
import { reachCurrent } from './record.js'

const { statSync } = process.getBuiltinModule('node:fs')

/** The command's exit code, or nothing if no daemon can have it, and so it has not run. */
export async function runInDaemon(request: Request, shell: Shell): Promise<number | undefined> {
  let channel: Channel
  try {
    const project = findProject(shell, request.config)
    // A config such as `<(...)` or /dev/stdin exists for this process alone.
    if (
      project.config &&
      (project.config.startsWith('/dev/') || !statSync(project.config, { throwIfNoEntry: false })?.isFile())
    )
      return undefined
    const identity = identify(project, shell.env)
    channel = (await reachCurrent(identity)) ?? (await (await import('./start.js')).startDaemon(identity, shell))
  } catch (error) {
    if (shell.signal.aborted) return EXIT.interrupted
    await shell.write(
      'stderr',
      `warning: No daemon, so servers stop after this command: ${JSON.stringify((error as Error).message)}\n`,
    )
    return undefined
  }
  if (shell.signal.aborted) return EXIT.interrupted
  const { cwd, env, tty, columns } = shell
  channel.send({ type: 'run', request, state: { cwd, env, tty, columns } })
  shell.signal.addEventListener('abort', () => channel.send({ type: 'cancel' }))
  for (let frame = await channel.receive(); frame; frame = await channel.receive()) {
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
