import { text } from 'node:stream/consumers'
import { type WaitLimits, within } from '../deadline.js'
import { ClaudeError } from '../error.js'
import { refuseUnknown } from '../known-options.js'
import { type SpawnOptions, spawnClaude } from './spawn.js'

export interface CommandResult {
  exitCode: number | undefined
  stdout: string
  stderr: string
}

/** Runs a subcommand such as `doctor`. Its input is closed, so it cannot hang on a question. */
export async function runCommand(args: string[], options: SpawnOptions & WaitLimits = {}): Promise<CommandResult> {
  refuseUnknown(options, ['cwd', 'env', 'signal', 'timeoutMs'])
  const { signal, timeoutMs = 120_000 } = options
  signal?.throwIfAborted()
  const { child, tree } = await spawnClaude(args, options, { NO_COLOR: '1' })
  child.stdin.end()
  try {
    const outcome = await within(Promise.all([child, text(child.stdout), text(child.stderr)]), { signal, timeoutMs })
    if (!outcome) throw new ClaudeError('TIMEOUT', `claude ${args[0]} did not finish in ${timeoutMs} ms.`)
    const [{ exitCode }, stdout, stderr] = outcome
    return { exitCode, stdout: stdout.trim(), stderr: stderr.trim() }
  } finally {
    await tree.end()
  }
}
