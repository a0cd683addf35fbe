import { commandFor, findProgram } from '@sluice-mcp/find-program'
import type { Environment } from './environment.js'
import { GeminiError, refuseUnknownOptions } from './error.js'

/** The command that starts Gemini CLI: `bin`, else `GEMINI_CLI_BIN`, else `gemini` on the PATH. */
export function findGemini(options: { bin?: string; env?: Environment } = {}): [file: string, ...args: string[]] {
  refuseUnknownOptions(options, ['bin', 'env'])
  const { env = process.env } = options
  const name = options.bin || env.GEMINI_CLI_BIN || 'gemini'
  const found = findProgram(name, env)
  // Gemini's arguments hold no text of the user's, so a shim of an unknown kind may be left to cmd.exe.
  if (found) return commandFor(found) ?? [found]

  const problem = /[\\/]/.test(name) ? `${name} is not a program` : `"${name}" is not on the PATH`
  throw new GeminiError(
    'NOT_INSTALLED',
    `Gemini CLI was not found: ${problem}. Run \`npm install -g @google/gemini-cli\`, or set GEMINI_CLI_BIN.`,
  )
}
