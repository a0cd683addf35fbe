// Estimates o200k tokens in one pass, and can stop at a limit. A word-based estimate takes a run of base64 or a hash
// for a few long words and is out severalfold, so this one charges for each change of case, digit and punctuation.

const [VOWEL, CAPITAL, NEWLINE] = [0, 2, 5]
/** Letters that go on for longer than any word are a key or a sequence, at about two to a token. */
const [LONGEST_WORD, RANDOM_LETTER] = [20, 0.55]

/** Tokens for an ASCII character (column), given the one before it (row), in the order of `KIND_PATTERNS`. */
// biome-ignore format: a table
const AFTER = Float32Array.from([
  0.05, 0.05, 1.25, 1.20, 0.00, 1.00, 0.80,
  0.05, 0.10, 1.25, 1.20, 0.00, 1.00, 0.80,
  0.20, 0.30, 0.40, 1.20, 0.00, 1.00, 0.80,
  1.00, 1.00, 1.00, 0.30, 0.00, 1.00, 1.00,
  0.80, 0.80, 0.85, 2.00, 0.06, 1.00, 1.00,
  1.00, 1.00, 1.00, 1.00, 0.70, 0.10, 1.00,
  0.65, 0.65, 0.80, 1.00, 0.00, 0.10, 0.15,
])

/** Tokens per UTF-16 unit, from each code up to the next. Scripts that the tokenizer knows little of go by the byte. */
const SCRIPTS: [from: number, tokens: number][] = [
  [0x0000, 1], // control codes, Latin with accents
  [0x0370, 0.4], // Greek, Cyrillic, Armenian, Hebrew, Arabic
  [0x0700, 2],
  [0x0900, 0.5], // Indic scripts, Thai
  [0x0e80, 2],
  [0x1000, 0.6], // Burmese, Georgian
  [0x1100, 2],
  [0x1780, 0.65], // Khmer
  [0x1800, 2],
  [0x1e00, 0.5], // Vietnamese
  [0x1f00, 2],
  [0x2000, 1], // punctuation
  [0x2070, 2],
  [0x2500, 1], // box drawing
  [0x2580, 2],
  [0x3000, 0.8], // kana
  [0x3100, 3],
  [0x4e00, 0.9], // Chinese characters
  [0xa000, 3],
  [0xac00, 0.8], // Hangul
  [0xd800, 1.3], // each half of an emoji
  [0xe000, 3],
  [0xfe00, 1],
]

const KIND_PATTERNS = [/[aeiouy]/, /[a-z]/, /[A-Z]/, /\d/, /[ \t]/, /[\r\n]/, /[!-~]/]

let tables: { kinds: Int8Array; others: Float32Array } | undefined

function buildTables(): NonNullable<typeof tables> {
  const kinds = Int8Array.from({ length: 128 }, (_, code) =>
    KIND_PATTERNS.findIndex((pattern) => pattern.test(String.fromCharCode(code))),
  )
  const others = new Float32Array(0x10000)
  for (const [from, tokens] of SCRIPTS) others.fill(tokens, from)
  return { kinds, others }
}

/** A fast estimate of o200k tokens. */
export const estimateTokens = (text: string): number => measureTokens(text).tokens

/** The tokens in the longest start of `text` that has at most `maxTokens`, and the length of that start. */
export function measureTokens(text: string, maxTokens = Number.POSITIVE_INFINITY): { tokens: number; length: number } {
  tables ??= buildTables()
  const { kinds, others } = tables
  let tokens = 0
  let previous = NEWLINE
  let letters = 0
  let length = 0
  for (; length < text.length; length++) {
    const code = text.charCodeAt(length)
    const kind = code < 128 ? (kinds[code] as number) : -1
    let cost = (kind === -1 ? others[code] : AFTER[previous * 7 + kind]) as number
    letters = kind >= VOWEL && kind <= CAPITAL ? letters + 1 : 0
    if (letters > LONGEST_WORD && code !== text.charCodeAt(length - 1)) cost = Math.max(cost, RANDOM_LETTER)
    if (tokens + cost > maxTokens) break
    tokens += cost
    previous = Math.max(kind, VOWEL)
  }
  return { tokens: Math.ceil(tokens), length }
}

const SAMPLES = 32
const SAMPLE_LENGTH = 256

/** A rougher estimate, whose time does not grow with the text. */
export function estimateFromSamples(text: string): number {
  const stride = Math.floor(text.length / SAMPLES)
  if (stride <= SAMPLE_LENGTH) return estimateTokens(text)
  const samples = Array.from({ length: SAMPLES }, (_, at) => text.slice(at * stride, at * stride + SAMPLE_LENGTH))
  return Math.round((estimateTokens(samples.join('')) * text.length) / (SAMPLES * SAMPLE_LENGTH))
}
