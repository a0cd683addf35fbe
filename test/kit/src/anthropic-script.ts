interface ToolCall {
  tool: string
  input?: Record<string, unknown>
}

/** One answer of the model. */
export interface AnthropicStep extends Partial<ToolCall> {
  /** A list gives a block for each. */
  text?: string | string[]
  thinking?: string
  tools?: ToolCall[]
  /** Milliseconds after each word, to make a turn long enough to interrupt. */
  delay?: number
  /** Such as `max_tokens` or `refusal`. */
  stopReason?: string
  usage?: Record<string, number>
  /** Fail with this HTTP status: always, or only the first `times` times. */
  status?: number
  times?: number
}

interface Message {
  role: string
  content: string | { type: string; text?: string; content?: unknown }[]
}

export interface AnthropicBody {
  model: string
  stream?: boolean
  system?: string | { text: string }[]
  tools?: { name: string }[]
  messages: Message[]
}

/**
 * Text to put anywhere in a prompt. The newest script in a conversation counts, and its Nth step answers once
 * N assistant messages follow it. Past its end, or with no script, the answer is "ok".
 */
export const script = (...steps: AnthropicStep[]): string =>
  `@@${Buffer.from(JSON.stringify(steps)).toString('base64url')}@@`

const textOf = ({ content }: Message): string =>
  typeof content === 'string' ? content : content.map((block) => block.text ?? '').join('\n')

export function pickStep(messages: Message[]): { step: AnthropicStep; key: string } {
  let answered = 0
  for (const message of messages.toReversed()) {
    if (message.role === 'assistant') {
      answered++
      continue
    }
    const encoded = [...textOf(message).matchAll(/@@([\w-]+)@@/g)].at(-1)?.[1]
    if (!encoded) continue
    const steps: AnthropicStep[] = JSON.parse(Buffer.from(encoded, 'base64url').toString())
    return { step: steps[answered] ?? {}, key: `${encoded}:${answered}` }
  }
  return { step: {}, key: '' }
}
