import { unknownOption } from '@sluice-mcp/spelling'
import { ClaudeError } from './error.js'

/** A misspelt limit must not be dropped in silence. */
export function refuseUnknown(options: object, known: string[]): void {
  const problem = unknownOption(options, known)
  if (problem) throw new ClaudeError('BAD_OPTION', problem)
}
