import { SECRET_NAME } from './secrets.js'

/** The end of a name such as `password` or `x-api-key`. */
const NAME = String.raw`(?:${SECRET_NAME.source}|\b(?:pass|pwd|pat)\b)[\w-]{0,40}`

// In each pattern the group stays, and the rest of the match is hidden.
const SHAPES = [
  /\b((?:Bearer|Basic) )[\w.~+/=-]{8,}/g,
  /(:\/\/[^/:@\s]*:)[^/@\s]+(?=@)/g,
  /(-----BEGIN [A-Z ]*PRIVATE KEY-----)[^-]+/g,
  /(?<![\w-])(sk-|[sr]k_live_|gh[opsur]_|github_pat_|glpat-|xox[abprs]-|npm_|AKIA|AIza)[\w-]{16,}/g,
  /(?<![\w-])(eyJ)[\w-]+\.[\w-]+\.[\w-]+/g,
]

/** What stands between a name and its value, in JSON, YAML, a shell or source code. */
const IS = String.raw`(?:\\?["']\s*: *|: +| *= *)`

/** The value is a string, one inside a JSON string, a list, or a word with an HTTP scheme or none. */
const NAMED_VALUES = [
  String.raw`(${NAME}${IS}")(?:[^"\\\n]|\\.)+`,
  String.raw`(${NAME}${IS}\\")[^"\\]+`,
  String.raw`(${NAME}${IS}')[^'\n]+`,
  String.raw`(${NAME}${IS}\[)[^\]]+`,
  String.raw`(${NAME}${IS})(?![[{])(?:(?:Bearer|Basic|Token) )?[^\s"'&;\\]+`,
]

/** Hides what looks like a secret by its shape or its name, for one that no config gave. */
export function maskLikelySecrets(text: string): string {
  const patterns = [...SHAPES, ...NAMED_VALUES.map((source) => new RegExp(source, 'gi'))]
  return patterns.reduce((masked, pattern) => masked.replace(pattern, '$1***'), text)
}
