import { markNumbers, reviveNumbers, stringifyJson } from '@sluice-mcp/wire'
import { EXIT } from '../../error.js'
import { plural } from '../../monitoring/words.js'
import type { Printer } from '../../results/print-result.js'
import type { Attempt } from '../attempt.js'
import { failedBeforeAnyCall } from '../hand-over.js'
import { type CallStatus, type DelegateCall, mayHaveRun } from '../record/delegate-call.js'
import { totalUsage, type Usage } from '../usage.js'
import { judge } from '../verdict.js'
import { cutJson } from './cut-json.js'
import { resultValue } from './result-value.js'

export interface Report extends Usage {
  server: string | null
  tool: string | null
  success: boolean
  result: unknown
  error: string | null
  truncated?: true
  resultId?: string
  via: string | null
  answer: string | null
  answerTruncated?: true
  answerId?: string
  calls: { server: string | null; tool: string; args: unknown; status: CallStatus; error?: string; resultId?: string }[]
  fallback?: { via: string; reason: string | undefined }[]
}

interface Reporting {
  maxChars: number
  printer: Printer
  /** Stores a text for `read-result`, and gives its id if it could. */
  keep(text: string): Promise<string | undefined>
}

const WORDS_CHARS = 500
const DETAIL_CHARS = 200

const shortened = (text: string, max: number): string => JSON.parse(cutJson(JSON.stringify(text), max))

/** The object that `run` prints, and its exit code. */
export async function report(attempts: Attempt[], reporting: Reporting): Promise<{ body: Report; code: number }> {
  const { maxChars, printer, keep } = reporting
  const last = attempts.at(-1) as Attempt
  const calls = callsOfAll(attempts)
  const verdict = judge(calls)
  const success = verdict.success && last.failure === undefined && last.reportedFailure === undefined
  const noneUsable = failedBeforeAnyCall(last)

  const results = new Map<DelegateCall | undefined, { json: string; id: string | undefined }>()
  for (const call of calls) {
    if (!call.result) continue
    const { json, whole } = await resultValue(call.result, printer)
    results.set(call, { json, id: await keep(whole) })
  }
  const { json = 'null', id } = results.get(verdict.call) ?? {}
  const result = verdict.call?.status === 'ok' ? json : 'null'
  const truncated = id !== undefined && result.length > maxChars
  const earlier = attempts.slice(0, -1).map(({ via, failure }) => ({ via, reason: failure }))
  const whyNot = noneUsable ? noDelegate(attempts) : explain(last, verdict.call)
  const body: Report = {
    server: verdict.call?.server ?? null,
    tool: verdict.call?.tool ?? null,
    success,
    result: cut(result, truncated ? maxChars : result.length),
    error: success ? null : whyNot,
    ...(truncated && { truncated }),
    resultId: id,
    via: noneUsable ? null : last.via,
    ...(await answerFields(last.answer, reporting)),
    ...totalUsage(attempts.map(({ usage }) => usage)),
    calls: calls.map((call) => ({
      server: call.server,
      tool: call.tool,
      args: cut(stringifyJson(call.args ?? {}), DETAIL_CHARS),
      status: call.status,
      error: call.error && shortened(call.error, DETAIL_CHARS),
      resultId: results.get(call)?.id,
    })),
    ...(earlier.length > 0 && { fallback: earlier }),
  }
  return { body: reviveNumbers(body), code: success ? EXIT.ok : failureCode(last, verdict.call) }
}

function failureCode(last: Attempt, decisive: DelegateCall | undefined): number {
  if (failedBeforeAnyCall(last)) return EXIT.unreachable
  return decisive?.status === 'unknown' ? EXIT.noAnswer : EXIT.failed
}

/** A long answer is cut only once it is stored, so that nothing is lost. */
async function answerFields(
  answer: string | undefined,
  { maxChars, keep }: Reporting,
): Promise<Pick<Report, 'answer' | 'answerTruncated' | 'answerId'>> {
  if (answer === undefined) return { answer: null }
  const start = shortened(answer, Math.max(maxChars, WORDS_CHARS))
  const answerId = start === answer ? undefined : await keep(answer)
  return answerId === undefined ? { answer } : { answer: start, answerTruncated: true, answerId }
}

/** Large numbers are marked, so that `JSON.parse` keeps their digits. `reviveNumbers` takes the marks off. */
const cut = (json: string, max: number): unknown => JSON.parse(markNumbers(cutJson(json, max)))

/** A write that one delegate was refused still counts when the next takes over. */
function callsOfAll(attempts: Attempt[]): DelegateCall[] {
  const row: DelegateCall[] = []
  for (const { calls } of attempts) {
    const before = row.at(-1)?.turn ?? 0
    row.push(...calls.map((call) => ({ ...call, turn: before + call.turn })))
  }
  return row
}

const noDelegate = (attempts: Attempt[]): string =>
  ['No tool was run.', ...attempts.map(({ via, failure }) => `${via}: ${failure}`)].join('\n')

function explain({ via, failure, reportedFailure, calls }: Attempt, decisive: DelegateCall | undefined): string {
  const count = calls.filter(mayHaveRun).length
  const stopped = `${via} stopped after ${plural(count, 'call')}, so the task may be partly done`
  const reasons = [
    decisive?.error && shortened(decisive.error, WORDS_CHARS),
    reportedFailure && `${via} could not do the task: ${shortened(reportedFailure, WORDS_CHARS)}`,
    failure !== undefined && `${stopped}: ${failure}`,
  ]
  return reasons.filter(Boolean).join('\n') || 'No tool was called.'
}
