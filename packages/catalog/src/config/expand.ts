import { homedir } from 'node:os'
import { sep } from 'node:path'
import { variableIn } from '@sluice-mcp/find-program'

export type Environment = Record<string, string | undefined>

export interface Expander {
  expand(value: string | number | boolean): string
  /** The variables that were read, by name. */
  used: Map<string, string>
  unset: Set<string>
}

// `env:` and `input:` are VS Code's and Cursor's. An input has no value here, so it is reported as unset.
const VARIABLE = /\$\{(?:env:)?([A-Za-z_]\w*|input:[\w-]+)(?::-((?:\$\{[^{}]*\}|[^}])*))?\}/g

const MAX_VARIABLES = 100

/** Expands `${VAR}`, `${VAR:-default}` and a leading `~`. A variable's value stays text: it is not expanded again. */
export function createExpander(env: Environment, folder: string): Expander {
  const used = new Map<string, string>()
  const unset = new Set<string>()
  const home = env.HOME ?? env.USERPROFILE ?? homedir()
  const editors: Environment = { workspaceFolder: folder, userHome: home, pathSeparator: sep }

  function expand(value: string | number | boolean): string {
    const text = String(value)
    if (text.split('${').length - 1 > MAX_VARIABLES) throw new Error(`a value has over ${MAX_VARIABLES} variables`)
    if (/^~(?:$|[/\\])/.test(text)) return home + expandVariables(text.slice(1))
    return expandVariables(text)
  }

  function expandVariables(text: string): string {
    return text.replace(VARIABLE, (_, name: string, fallback: string | undefined) => {
      const found = variableIn(env, name) ?? editors[name]
      if (!found && fallback !== undefined) return expand(fallback)
      if (found === undefined) unset.add(name)
      else used.set(name, found)
      return found ?? ''
    })
  }

  return { expand, used, unset }
}
