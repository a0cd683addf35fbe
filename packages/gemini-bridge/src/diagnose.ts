import type { GeminiErrorCode } from './error.js'

export type Diagnosis = [code: GeminiErrorCode, message: string]

interface Cause {
  code: GeminiErrorCode
  /** After an API error, Gemini's exit code is the HTTP status, which POSIX keeps modulo 256. */
  exitCodes: number[]
  text?: RegExp
  summary: string
}

const CAUSES: Cause[] = [
  {
    code: 'NOT_LOGGED_IN',
    exitCodes: [41, 401, 403],
    text: /API.key (not valid|expired|invalid)|Error authenticating/i,
    summary: 'Gemini CLI has no working login. Run `gemini` to log in, or set GEMINI_API_KEY.',
  },
  { code: 'BAD_SETTINGS', exitCodes: [52], summary: "Gemini CLI's settings are not valid." },
  { code: 'TURN_LIMIT', exitCodes: [53], summary: 'Gemini did not finish within the turn limit.' },
  {
    code: 'QUOTA',
    exitCodes: [429],
    text: /quota|RESOURCE_EXHAUSTED/i,
    summary: "Gemini's quota or rate limit is used up.",
  },
  {
    code: 'MODEL_GONE',
    exitCodes: [404],
    text: /ModelNotFoundError/,
    summary: 'The model does not exist, or this account cannot use it. Choose another.',
  },
  {
    code: 'API_UNAVAILABLE',
    exitCodes: [500, 502, 503, 504],
    text: /fetch failed|timed out/i,
    summary: 'The Gemini API is down or cannot be reached.',
  },
]

const DETAIL_CHARS = 500

/** Why a run failed. `reported` is the error in Gemini's last event, if it got that far. */
export function diagnose(exitCode: number | undefined, reported: string | undefined, stderr: string): Diagnosis {
  const cause =
    CAUSES.find(({ exitCodes }) => exitCodes.some((code) => code === exitCode || code % 256 === exitCode)) ??
    CAUSES.find(({ text }) => text?.test(reported ?? '')) ??
    CAUSES.find(({ text }) => text?.test(stderr))
  const said =
    reported?.slice(0, DETAIL_CHARS) ??
    stderr
      .replace(/^\s+at .*\n?/gm, '')
      .trim()
      .slice(-DETAIL_CHARS)
  const summary =
    cause?.summary ?? `Gemini CLI failed (${exitCode === undefined ? 'no exit code' : `exit ${exitCode}`}).`
  return [cause?.code ?? 'FAILED', said ? `${summary} It said: ${said}` : summary]
}

/** Reads a line of stderr. Gemini announces that it will wait out a 429, which can take minutes. */
export const quotaWait = (line: string): Diagnosis | undefined =>
  /^Attempt \d+ failed(?: with (?:status )?429|: .*(?:quota|Retrying after))/i.test(line)
    ? diagnose(429, line, '')
    : undefined
