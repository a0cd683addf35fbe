import { isDeepStrictEqual } from 'node:util'
import { type JsonPath, removeMember, setMember } from '@sluice-mcp/user-files'
import { isObject } from '@sluice-mcp/wire'

/** Makes in `text` the edits that turned `written` into `edited`, with variables as this client writes them. */
export function replay(text: string, path: JsonPath, written: unknown, edited: unknown, clientId: string): string {
  if (isDeepStrictEqual(written, edited)) return text
  if (edited === undefined) return removeMember(text, path)
  if (!isObject(written) || !isObject(edited)) {
    return setMember(text, path, JSON.parse(restoreVariables(JSON.stringify(edited), clientId)))
  }
  const keys = Object.keys({ ...written, ...edited })
  return keys.reduce((whole, key) => replay(whole, [...path, key], written[key], edited[key], clientId), text)
}

/** The move handed a variable to the gateway as `SLUICE_VAR_NAME`. */
const restoreVariables = (json: string, clientId: string): string =>
  json.replace(/\$\{SLUICE_VAR_(\w+):-\$\{\1(:-[^{}]*)?\}\}/g, (_, name: string, fallback = '') => {
    if (clientId === 'cursor' || clientId === 'vscode') return `\${env:${name}}`
    return fallback === `:-$${name}` ? `$${name}` : `\${${name}${fallback === ':-' ? '' : fallback}}`
  })
