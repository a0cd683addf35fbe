/** Puts a script's questions one at a time, so that an "always" spares the user the rest. */
export class QuestionQueue {
  /** The user has closed a question without an answer, and is not troubled with more. */
  dismissed = false
  #last: Promise<unknown> = Promise.resolve()

  inTurn<Result>(ask: () => Promise<Result>): Promise<Result> {
    const turn = this.#last.then(ask)
    this.#last = turn.catch(() => {})
    return turn
  }
}
