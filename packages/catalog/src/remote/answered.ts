/** The cause of an error that a server's response led to. */
export interface Answered {
  status: number
  challenge?: string
}

export const answerBehind = (error: unknown): Answered | undefined =>
  error instanceof Error ? answerBehind(error.cause) : (error as Answered | undefined)
