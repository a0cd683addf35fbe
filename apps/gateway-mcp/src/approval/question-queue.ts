/** Puts a script's questions one at a time, so that an "always" spares the user the rest. */
export class QuestionQueue {
  /** The user has closed a question without an answer, and is not troubled with more. */
  dismissed = false
  asked = 0
  /** The calls that are being asked about or wait their turn, by their signals. */
  readonly waiting = new Set<AbortSignal | undefined>()
  #last: Promise<unknown> = Promise.resolve()

  inTurn<Result>(signal: AbortSignal | undefined, ask: () => Promise<Result>): Promise<Result> {
    this.waiting.add(signal)
    const turn = this.#last.then(ask).finally(() => this.waiting.delete(signal))
    this.#last = turn.catch(() => {})
    return turn
  }
}
