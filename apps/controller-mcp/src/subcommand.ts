import { runCommand } from '@sluice-mcp/claude-process'
import { ControllerError } from './error.js'
import type { ToolContext } from './tool.js'

/** What `claude ARGS` prints. */
export async function subcommand(args: string[], { settings, signal }: ToolContext, cwd?: string): Promise<string> {
  const { exitCode, stdout, stderr } = await runCommand(args, {
    cwd: cwd ?? settings.defaultFolder,
    env: settings.env,
    signal,
  })
  const output = [stdout, stderr].filter(Boolean).join('\n')
  if (exitCode === 0) return output
  throw new ControllerError('COMMAND_FAILED', output || `claude ${args[0]} failed without a message.`)
}
