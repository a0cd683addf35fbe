import { ClaudeError } from './error.js'

/** A misspelt limit must not be dropped in silence. */
export function refuseUnknown(options: object, known: string[]): void {
  const unknown = Object.keys(options).find((name) => !known.includes(name))
  if (unknown) throw new ClaudeError('BAD_OPTION', `Unknown option "${unknown}". Known: ${known.join(', ')}.`)
}
