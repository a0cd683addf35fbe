import { remainders } from './glob.js'
import type { Rule } from './rule.js'

/** How a client makes one name of a server's and a tool's. */
export interface Naming {
  prefix: string
  separator: string
  /** The characters that become `_`. */
  unfit: RegExp
}

export const CLAUDE_NAMES: Naming = { prefix: 'mcp__', separator: '__', unfit: /[^\w*-]/g }
export const CODEX_NAMES: Naming = { prefix: 'mcp__', separator: '__', unfit: /[^\w*]/g }
export const GEMINI_NAMES: Naming = { prefix: 'mcp_', separator: '_', unfit: /[^\w*.:-]/g }
export const OPENCODE_NAMES: Naming = { prefix: '', separator: '_', unfit: /[^\w*-]/g }

/** What a pattern for whole names, such as `mcp__*__delete_*`, covers on each server. */
export function toolsOfName(glob: string, { prefix, separator, unfit }: Naming): Rule['tools'] {
  const pattern = glob.replace(unfit, '_')
  return (server) => {
    const start = prefix + server.replace(unfit, '_') + separator
    const namesServer = prefix !== '' && start === pattern + separator
    return namesServer ? ['*'] : remainders(pattern, start).filter(Boolean)
  }
}
