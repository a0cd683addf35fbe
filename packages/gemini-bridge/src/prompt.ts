import { existsSync } from 'node:fs'
import { dirname, resolve, sep } from 'node:path'
import { GeminiError } from './error.js'

export const defaultSystemPrompt = (hasTools: boolean): string =>
  hasTools ? 'Do the task with the tools. Then answer briefly, and say so if a tool failed.' : 'Do the task.'

// Gemini cuts its input at 8 MiB.
const MAX_TASK_BYTES = 8_000_000
const REFERENCE = /(?<!\\)@(?="?([^\s,;!?()[\]{}"'`]{1,4096}))/g

export function checkTask(task: string): void {
  if (typeof task !== 'string' || task.trim() === '') throw new GeminiError('BAD_INPUT', 'The task is empty.')
  if (Buffer.byteLength(task) > MAX_TASK_BYTES) throw new GeminiError('BAD_INPUT', 'The task is larger than 8 MB.')
}

/**
 * The task as Gemini's input, where it stays text. The first line keeps `/init` from being a command.
 * A backslash disarms `@name` but reaches the model, so it is only added where the workspace's ignore file has no say:
 * before a server's resource, and before a path that leads out of the workspace into a folder that exists.
 */
export function promptFor(task: string, workspace: string, servers: string[]): string {
  const disarmed = task.replace(REFERENCE, (at, name: string) => {
    const path = resolve(workspace, name)
    const leaves = !path.startsWith(workspace + sep) && existsSync(dirname(path))
    return leaves || servers.some((server) => name.startsWith(`${server}:`)) ? `\\${at}` : at
  })
  return `Task:\n${disarmed}`
}
