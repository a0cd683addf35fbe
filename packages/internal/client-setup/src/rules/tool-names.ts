import { remainders } from './glob.js'
import type { Rule } from './rule.js'

/** How a client makes one name of a server's and a tool's. */
export interface Naming {
  separator: string
  /** The characters that become `_`. */
  unfit: RegExp
}

export const CLAUDE_NAMES: Naming = { separator: '__', unfit: /[^\w*-]/g }
export const GEMINI_NAMES: Naming = { separator: '_', unfit: /[^\w*.:-]/g }

/** What a pattern for whole names, such as `mcp__*__delete_*`, covers on each server. */
export function toolsOfName(glob: string, { separator, unfit }: Naming): Rule['tools'] {
  const pattern = glob.replace(unfit, '_')
  return (server) => {
    const start = ['mcp', server.replace(unfit, '_'), ''].join(separator)
    const namesServer = start === pattern + separator
    return namesServer ? ['*'] : remainders(pattern, start).filter(Boolean)
  }
}
