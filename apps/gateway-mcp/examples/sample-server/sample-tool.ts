import type { McpServer } from '@modelcontextprotocol/server'
import { z } from 'zod'

const NOTICE = 'Sample data: made up, and not fetched from the web.'

export interface SampleTool {
  addTo(server: McpServer): void
}

interface Definition<Shape extends z.ZodRawShape> {
  name: string
  description: string
  input: Shape
  changesState?: true
  /** Text is sent as it is, and an object as JSON. Both get the notice. */
  answer(args: z.infer<z.ZodObject<Shape>>): string | object
}

export function sampleTool<Shape extends z.ZodRawShape>(definition: Definition<Shape>): SampleTool {
  const { name, description, input, changesState, answer } = definition
  const inputSchema: z.ZodType<z.infer<z.ZodObject<Shape>>> = z.object(input)
  const config = {
    description: `${description} Returns sample data.`,
    inputSchema,
    annotations: { readOnlyHint: !changesState, destructiveHint: false, openWorldHint: false },
  }
  return {
    addTo: (server) =>
      void server.registerTool(name, config, (args) => ({ content: [{ type: 'text', text: labelled(answer(args)) }] })),
  }
}

export const address = (of: string): z.ZodURL => z.url().describe(`The full URL of ${of}`)

const labelled = (answer: string | object): string =>
  typeof answer === 'string' ? `${NOTICE}\n\n${answer}` : JSON.stringify({ notice: NOTICE, ...answer }, null, 2)
