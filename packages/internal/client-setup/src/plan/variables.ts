import type { Client } from '../client.js'

/** Upstreams do not inherit `SLUICE_*`, so a secret that is handed to the gateway for one server reaches no other. */
const FORWARDED = 'SLUICE_VAR_'

export interface Context {
  dialect: Client['dialect']
  project: string | undefined
  /** The names in the entry's own `env`. */
  own: string[]
}

export interface Translation {
  text: string
  /** For the gateway's own entry, where the client expands them. */
  forwarded: Record<string, string>
  /** Variables that the gateway would not give the same value. */
  foreign: string[]
}

const BRACED = /\$\{((?:\$\{[^{}]*\}|[^}])*)\}/g
const BRACED_OR_BARE = /\$\{([^}]*)\}|\$([A-Za-z_]\w*)/g

/** Rewrites the variables in a value so that the gateway gives it the text that the client gave it. */
export function translateVariables(value: string, inEnv: boolean, { dialect, project, own }: Context): Translation {
  const forwarded: Record<string, string> = {}
  const foreign: string[] = []
  const forward = (name: string, reference: string, fallback: string | undefined): string => {
    forwarded[FORWARDED + name] = reference
    return `\${${FORWARDED}${name}:-\${${name}${fallback === undefined ? '' : `:-${fallback}`}}}`
  }

  function translate(original: string, inside: string, bare: boolean): string | undefined {
    const [, env, name, fallback] = /^(env:)?([A-Za-z_]\w*)(?::-(.*))?$/s.exec(inside) ?? []
    if (name === undefined || dialect === 'plain') return undefined
    if (dialect === 'editor') {
      if (env) return forward(name, `\${env:${name}}`, fallback ?? '')
      if (name === 'workspaceFolder') return project
      return name === 'userHome' || name === 'pathSeparator' ? original : undefined
    }
    // mcp-remote and shells are handed such a text unexpanded, and fill it from the entry's own `env`.
    if (env || (!inEnv && !bare && own.includes(name))) return undefined
    if (dialect === 'claude') return original
    // Gemini CLI hides secrets from a server unless its entry names them.
    return forward(name, `\${${name}}`, fallback ?? (inEnv ? '' : bare ? original : undefined))
  }

  const text = value.replace(dialect === 'gemini' ? BRACED_OR_BARE : BRACED, (original, inside?: string) => {
    const translated = translate(original, inside ?? original.slice(1), inside === undefined)
    // What follows the name may be a secret.
    if (translated === undefined) foreign.push(`\${${/^\w*(?::(?!-)[\w.-]+)?/.exec(inside ?? '')?.[0] || '…'}}`)
    return translated ?? original
  })
  if (dialect === 'gemini' && inEnv) foreign.push(...(value.match(/^%[A-Za-z_]\w*%/) ?? []))
  return { text, forwarded, foreign }
}

/** The way back, for a value that the user edited behind the gateway. */
export const restoreVariables = (json: string, dialect: Client['dialect']): string =>
  json.replace(/\$\{SLUICE_VAR_(\w+):-\$\{\1(:-[^{}]*)?\}\}/g, (_, name: string, fallback = '') => {
    if (dialect === 'editor') return `\${env:${name}}`
    return fallback === `:-$${name}` ? `$${name}` : `\${${name}${fallback === ':-' ? '' : fallback}}`
  })
