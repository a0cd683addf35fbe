import { type HttpClient, textOf } from '@sluice-mcp/test-kit'

export type Outcome = 'answered' | 'told of a crash' | 'crossed' | 'not exactly one answer'

const ANSWER_WITHIN_MS = 60_000

/** Makes one call that no other call resembles, and judges all that came back. Every tenth reports progress. */
export async function judgedCall(client: HttpClient, server: string, serial: number): Promise<Outcome> {
  const message = `call-${serial}`
  const reports = serial % 10 === 0
  const call = { tool: `${server}/${reports ? 'slow' : 'echo'}`, args: { message, ms: 0 } }
  let timer: NodeJS.Timeout | undefined
  const silence = new Promise<undefined>((resolve) => {
    timer = setTimeout(resolve, ANSWER_WITHIN_MS, undefined)
  })
  const answered = client.call('call_tool', call, reports ? { progressToken: message } : undefined)
  const response = await Promise.race([answered.catch(() => undefined), silence])
  clearTimeout(timer)

  const answers = response?.messages.filter(({ method }) => method === undefined) ?? []
  if (!response?.result || answers.length !== 1) return 'not exactly one answer'
  const progress = response.messages.filter(({ method }) => method !== undefined)
  if (answers[0]?.id !== client.lastId || progress.some(({ params }) => params?.progressToken !== message))
    return 'crossed'
  const text = textOf(response)
  if (response.result.isError) return text.includes(server) ? 'told of a crash' : 'crossed'
  return (reports ? text === 'done' && progress.length === 2 : text === message) ? 'answered' : 'crossed'
}
