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

/** A name in quotes, as in JSON, JSON inside a JSON string, or Python. */
const MEMBER = String.raw`${NAME}\\?["']\s*:\s*`
/** As in a shell, a query, YAML or source code. */
const SETTING = `${NAME}(?: *= *|: +)`

const GAP = String.raw`(?:\s|\\n)*`
const ITEM = String.raw`(?:\\?"[^"\\\n]*\\?"|'[^'\n]*'|[^\s,"'\\[\]]+)`
/** A double quote, unless it ends the JSON string that the text stands in. */
const INNER_QUOTE = String.raw`"(?!\s*[,}\]])`

const NAMED_VALUES = [
  String.raw`(${NAME}"\s*:\s*")(?:[^"\\]|\\.)+`,
  String.raw`(${NAME}\\"\s*:\s*\\")[^"\\]+`,
  String.raw`(${MEMBER}\[)[^\]]+`,
  String.raw`(${SETTING}\[)${GAP}${ITEM}(?:,${GAP}${ITEM})*(?=,?${GAP}\])`,
  String.raw`(${MEMBER})(?<!tokens\W{1,5})(?!(?:true|false|null)\b)[^\s,"'\\{}[\]]+`,
  String.raw`((?:${MEMBER}|${SETTING})')(?:[^'"\n]|${INNER_QUOTE})+`,
  String.raw`((?:${MEMBER}|${SETTING})(?:\\"|${INNER_QUOTE}))[^"\\\n]+`,
  String.raw`(${SETTING}(?:\\?["'])?)(?:(?:Bearer|Basic|Token) )?[^\s"'&;\\]+`,
]

/** Hides what looks like a secret by its shape or its name, for one that no config gave. */
export function maskLikelySecrets(text: string): string {
  const patterns = [...SHAPES, ...NAMED_VALUES.map((source) => new RegExp(source, 'gi'))]
  return patterns.reduce((masked, pattern) => masked.replace(pattern, '$1***'), text)
}
