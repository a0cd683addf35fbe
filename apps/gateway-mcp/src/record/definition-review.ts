import { type Offer, type Reviewed, Reviewer } from '@sluice-mcp/definitions'
import { warnOnce } from '../log.js'
import type { Recording } from './recording.js'

const POLL_MS = 1000

/** Holds a gateway's servers to the definitions that the user has accepted, and follows `sluice changes --accept`. */
export class DefinitionReview {
  readonly #reviewer: Reviewer
  #holds: boolean
  #poll: NodeJS.Timeout | undefined

  constructor(private readonly recording: Recording) {
    this.#reviewer = new Reviewer(recording.stateFolder, warnOnce)
    this.#holds = recording.gateway.settings.changes === 'hold'
  }

  review(offer: Offer): Reviewed {
    const reviewed = this.#reviewer.review(offer, this.#holds)
    if (this.#reviewer.awaitsAcceptance) this.#poll ??= setInterval(() => this.catchUp(), POLL_MS).unref()
    if (reviewed.changed.length > 0) {
      const effect = this.#holds ? 'withheld' : 'served with the accepted marks'
      this.recording.debug(() => `${offer.server} has new or changed tools, ${effect}: ${reviewed.changed.join(', ')}`)
    }
    return reviewed
  }

  /** Takes in what was accepted meanwhile, and an edit of the `changes` setting. */
  catchUp(): void {
    const { gateway } = this.recording
    const holds = gateway.settings.changes === 'hold'
    if (!this.#reviewer.takeNews() && holds === this.#holds) return
    this.#holds = holds
    for (const upstream of gateway.upstreams) upstream.reviewAgain()
  }

  close(): void {
    clearInterval(this.#poll)
  }
}
