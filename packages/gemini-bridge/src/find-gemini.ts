import { existsSync } from 'node:fs'
import { delimiter, isAbsolute, join, resolve } from 'node:path'
import which from 'which'
import type { Environment } from './environment.js'
import { GeminiError, refuseUnknownOptions } from './error.js'

/** The command that starts Gemini CLI: `bin`, else `GEMINI_CLI_BIN`, else `gemini` on the PATH. */
export function findGemini(options: { bin?: string; env?: Environment } = {}): [file: string, ...args: string[]] {
  refuseUnknownOptions(options, ['bin', 'env'])
  const { env = process.env } = options
  const name = options.bin || env.GEMINI_CLI_BIN || 'gemini'
  if (/\.[cm]?js$/.test(name) && existsSync(name)) return [process.execPath, resolve(name)]

  // Given a bare name, `which` also looks in the working folder, which may be a stranger's repository.
  const folders = (env.PATH ?? env.Path ?? '').split(delimiter).filter((folder) => isAbsolute(folder))
  const isPath = /[\\/]/.test(name)
  for (const candidate of isPath ? [resolve(name)] : folders.map((folder) => join(folder, name))) {
    const found = which.sync(candidate, { nothrow: true })
    if (found) return [found]
  }
  const problem = isPath ? `${name} is not a program` : `"${name}" is not on the PATH`
  throw new GeminiError(
    'NOT_INSTALLED',
    `Gemini CLI was not found: ${problem}. Run \`npm install -g @google/gemini-cli\`, or set GEMINI_CLI_BIN.`,
  )
}
