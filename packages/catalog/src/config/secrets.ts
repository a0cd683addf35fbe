import { escape as encode } from 'node:querystring'
import type { Environment } from './expand.js'
import type { Launch } from './launch.js'

export interface Masks {
  /** For errors and stderr, where hiding too much does little harm. */
  message(text: string): string
  /** For the JSON of a server's lists, where hiding a plain word would break a name or an enum. */
  listing(json: string): string
  /** Hides a token that came after the launch, too. */
  learn(token: string): void
}

export const SECRET_NAME: RegExp =
  /key(?!board|cloak|space|word)|token(?!izer)|secret|passw|pass$|pwd.|auth(?!or(?!iz))|credential|cookie|private|signature|(?:^|_)pat$|dsn/i
/** `AUTH_MODE` and `DB_HOST` hold words that tools are named with, and that errors need. */
const SETTING_NAME =
  /(?:^|[_-])(?:mode|type|method|provider|scheme|scopes?|host|hostname|port|domain|region|env|level|name|model|max_tokens)$/i
/** A named value inside another: in a query, a connection string or JSON. */
const MEMBER = /(?<![\w-])([\w-]+)(?:=|"\s*:\s*")([^"&;\r\n]+)/g
const URL_PASSWORD = /:\/\/[^/:@\s]*:([^/@\s]+)@/g
// A key in base64 may start with a slash too.
const ABSOLUTE_PATH = /^(?!(?=.*\d)(?=.*[A-Z])[A-Za-z\d+/]{32,}=*$)(?:\/[^/]+\/|[A-Za-z]:[\\/])/
const LIKE_A_KEY = /^(?=.*\d)(?=.*[A-Za-z])\w[\w-]{23,}$/
const KEPT_TOKENS = 16

type Named = [name: string, value: string]

const named = (env: Environment): Named[] => Object.entries(env).map(([name, value = '']) => [name, value])

/** Hides what a server was given, should it print or list it. */
export function createMasks(launch: Launch, variables: Map<string, string>, inherited: Environment): Masks {
  const values = [...variables, ...namedValues(launch)]
  const members = values
    .flatMap(([, value]) => [...value.matchAll(MEMBER)].map(([, name = '', member = '']): Named => [name, member]))
    .filter(([name]) => SECRET_NAME.test(name))
  const given = [...values, ...members]
  const all = [...given, ...named(inherited)]
  const mayBeSecret = (name: string, value: string): boolean => !SETTING_NAME.test(name) && !ABSOLUTE_PATH.test(value)
  const secrets = all.flatMap(([name, value]) => [
    ...(SECRET_NAME.test(name) && mayBeSecret(name, value)
      ? [value, value.replace(/^(?:Bearer|Basic|token) /i, '')]
      : []),
    ...[...value.matchAll(URL_PASSWORD)].map(([, password = '']) => password),
  ])
  const doubtful = given
    .filter(([name, value]) => (name === '' ? LIKE_A_KEY.test(value) : value.length >= 8 && mayBeSecret(name, value)))
    .map(([, value]) => value)
  const inMessage = masker([...secrets.filter((value) => !/^(?:.{0,3}|true|false)$/.test(value)), ...doubtful])
  const inListing = masker(
    secrets
      .filter((value) => value.length >= 8 && !/^(?:[a-z]{0,11}|\d+)$/i.test(value))
      .map((value) => JSON.stringify(value).slice(1, -1)),
  )
  let tokens: string[] = []
  let ofTokens = masker(tokens)
  return {
    message: (text) => inMessage(ofTokens(text)),
    listing: (json) => inListing(ofTokens(json)),
    learn(token) {
      if (token.length < 8 || tokens.includes(token)) return
      tokens = [...tokens.slice(-KEPT_TOKENS), token]
      ofTokens = masker(tokens)
    },
  }
}

/** An argument is named by its flag. One without a flag has the empty name. */
function namedValues(launch: Launch): Named[] {
  if (launch.type !== 'stdio') {
    const { searchParams, pathname } = new URL(launch.url)
    const keysInPath = (pathname.match(/[\w=-]{20,}/g) ?? []).map((segment): Named => ['key', segment])
    const passwords = Object.values(launch.headers)
      .filter((value) => /^Basic /i.test(value))
      .map(
        (value): Named => [
          'password',
          Buffer.from(value.slice(6), 'base64')
            .toString()
            .replace(/^.*?:(?=.)|:$/, ''),
        ],
      )
    const others = named({ '': launch.url, secret: launch.oauth.clientSecret })
    return [...Object.entries(launch.headers), ...searchParams, ...keysInPath, ...passwords, ...others]
  }
  const args = launch.args.map((arg, position): Named => {
    const [, name = '', value = arg] = /^([\w-]+)(?:=|:(?!\/\/) ?)(.*)$/s.exec(arg) ?? []
    const flag = name || (/^-[\w-]+$/.exec(launch.args[position - 1] ?? '')?.[0] ?? '')
    return [SECRET_NAME.test(flag) ? flag : '', value]
  })
  return [...named(launch.env), ...args]
}

function masker(secrets: string[]): (text: string) => string {
  // A server that fails to fetch prints the URL, with the key as it is spelt there.
  // Half of a surrogate pair cannot be encoded, and reaches a server as U+FFFD.
  const inUrl = (secret: string): string => encode(Buffer.from(secret).toString())
  const inPhpJson = (secret: string): string => secret.replaceAll('/', '\\/')
  const longestFirst = [...new Set(secrets.flatMap((secret) => [secret, inUrl(secret), inPhpJson(secret)]))].sort(
    (a, b) => b.length - a.length,
  )
  return (text) => longestFirst.reduce((masked, secret) => masked.replaceAll(secret, '***'), text)
}
