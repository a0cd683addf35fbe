import type { Tool as Listed } from '@modelcontextprotocol/sdk/types.js'
import * as z from 'zod'
import type { Tool } from './tool.js'

const ANNOTATIONS = {
  'read-only': { readOnlyHint: true },
  additive: { destructiveHint: false },
  destructive: { destructiveHint: true },
}

// The agent pays for each of these in every request. They are still enforced, with an error that names them.
const UNLISTED =
  'additionalProperties propertyNames pattern minLength minItems maxItems minimum exclusiveMinimum maximum'

export function listed({ name, description, effect, input }: Tool): Listed {
  const { $schema: _, ...inputSchema } = z.toJSONSchema(z.object(input), {
    io: 'input',
    override: ({ jsonSchema }) => {
      for (const keyword of UNLISTED.split(' ')) delete jsonSchema[keyword]
    },
  })
  return { name, description, inputSchema: inputSchema as Listed['inputSchema'], annotations: ANNOTATIONS[effect] }
}
