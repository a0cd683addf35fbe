import { readFileSync, statSync } from 'node:fs'
import { decodeText } from '@sluice-mcp/user-files'
import { messageOf } from '@sluice-mcp/wire'
import { parse } from 'dotenv'

const MAX_BYTES = 2 ** 20
/** dotenv would take it for a comment, and cut a password short. A shell would not. */
const HASH_IN_BARE_VALUE = /^[^=]*=(?!\s*["'`])[^#]*(?<!\s)#/

export function readEnvFile(path: string): Record<string, string> {
  try {
    if (statSync(path).size > MAX_BYTES) throw new Error('it is larger than 1 MiB')
    return parseEnvFile(decodeText(readFileSync(path)))
  } catch (cause) {
    const reason = (cause as NodeJS.ErrnoException).code === 'ENOENT' ? 'there is no such file' : messageOf(cause)
    throw new Error(`its envFile ${path} cannot be read: ${reason}`, { cause })
  }
}

// Unlike dotenv's default parser, the fast one takes linear time on a run of blank lines.
const variablesIn = (text: string): Record<string, string> => parse(text, { fast: true })

/**
 * dotenv passes over a line that it cannot read, and the server would then get the shell's value. So such a line is
 * an error, which gives only its number: the line may hold a secret.
 */
export function parseEnvFile(text: string): Record<string, string> {
  const variables = variablesIn(text)
  const continuations = new Set(Object.values(variables).flatMap((value) => value.split('\n').slice(1).map(bare)))
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (!line.includes('=') || line.trimStart().startsWith('#') || continuations.has(bare(line))) continue
    const [name] = Object.keys(variablesIn(line))
    if (name === undefined || !Object.hasOwn(variables, name)) throw new Error(`line ${index + 1} is not NAME=value`)
    if (HASH_IN_BARE_VALUE.test(line)) throw new Error(`line ${index + 1} has a # in its value, which needs quotes`)
  }
  return variables
}

/** A line of a value that spans several, without the closing quote and whatever follows it. */
const bare = (line: string): string => line.replace(/["'`].*/s, '').trim()
