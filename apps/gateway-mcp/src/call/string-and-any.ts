import { isObject } from '@sluice-mcp/catalog'
import * as z from 'zod'

type Shape<Name extends string, Rest extends string> = Record<Name, z.ZodString> &
  Record<Rest, z.ZodOptional<z.ZodUnknown>>

/** The schema of a name with its arguments. Every call is read with it, so zod runs only to explain what does not fit. */
export function stringAndAny<Name extends string, Rest extends string>(
  name: Name,
  rest: Rest,
  any: z.ZodUnknown,
): z.ZodObject<Shape<Name, Rest>> {
  const schema = z.object({ [name]: z.string(), [rest]: any.optional() } as Shape<Name, Rest>)
  return z.withParser(schema, (given) =>
    isObject(given) && typeof given[name] === 'string'
      ? ({ [name]: given[name], [rest]: given[rest] } as z.output<typeof schema>)
      : z.INVALID,
  )
}
