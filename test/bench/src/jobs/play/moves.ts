import { z } from 'zod'

export const moveSchema = z.strictObject({
  name: z.enum(['Bash', 'Read', 'Grep', 'read_result', 'answer']),
  /** The command for Bash, the text of the answer, and for the other tools their input as JSON. */
  argument: z.string().min(1),
})

/** What a host tells the command that started it. */
export const openingSchema = z.union([z.object({ url: z.string(), text: z.string() }), z.object({ error: z.string() })])

export type Move = z.infer<typeof moveSchema>
export type Opening = z.infer<typeof openingSchema>
