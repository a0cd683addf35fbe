import * as z from 'zod'
import type { ControlChannel } from './control.js'
import { modelUsageSchema, type Spending, type UsageMeter } from './usage.js'
import type { WireEvent } from './wire.js'

const answerSchema = z.object({
  session: z.object({ model_usage: modelUsageSchema }),
  rate_limits_available: z.boolean().catch(false),
})

// With a subscription, the CLI also fetches the account's rate limits for each reading.
const SUBSCRIPTION_PAUSE_MS = 30_000

/** Whether the CLI may have been charged for a call of the model just before this line. */
export const followsModelCall = (wire: WireEvent): boolean =>
  wire.type === 'user' ||
  (wire.type === 'assistant' && Boolean(wire.parent_tool_use_id)) ||
  (wire.type === 'stream_event' && wire.event.type === 'message_stop')

/** The CLI reports costs by itself only at the end of a turn. This asks for them in between. */
export class UsageReader {
  #running: Promise<void> = Promise.resolve()
  #queued: Promise<void> | undefined
  #pause: NodeJS.Timeout | undefined
  #wasAskedInPause = false

  constructor(
    private readonly control: ControlChannel,
    private readonly meter: UsageMeter,
    private readonly onReading: () => void,
  ) {}

  /** For a resumed session. The CLI answers this before it takes the first prompt. */
  readStartingTotal(): void {
    this.#running = this.#request(false).then((total) => total && this.meter.startAt(total))
  }

  /** Calls that come while a reading is under way share the next one. */
  read(): Promise<void> {
    this.#queued ??= this.#running.then(() => {
      this.#queued = undefined
      this.#running = this.#readNow()
      return this.#running
    })
    return this.#queued
  }

  async #readNow(): Promise<void> {
    if (this.#pause) {
      this.#wasAskedInPause = true
      return
    }
    const { turns } = this.meter
    const total = await this.#request(true)
    if (!total || turns !== this.meter.turns) return
    this.meter.update(total)
    this.onReading()
  }

  /** Nothing from a CLI that has ended, or is too old to know the request. */
  async #request(detached: boolean): Promise<Spending | undefined> {
    const answer = await this.control.request('get_usage', { skip_behaviors: true, detached }).catch(() => undefined)
    const { data } = answerSchema.safeParse(answer)
    if (data?.rate_limits_available) this.#pause = setTimeout(() => this.#endPause(), SUBSCRIPTION_PAUSE_MS).unref()
    return data?.session.model_usage
  }

  /** Otherwise the calls made during the pause would count only after the next, however long that takes. */
  #endPause(): void {
    this.#pause = undefined
    if (this.#wasAskedInPause) void this.read()
    this.#wasAskedInPause = false
  }
}
