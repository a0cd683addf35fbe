import { type OutputUnit, type Schema, Validator } from '@cfworker/json-schema'
import type { CatalogTool, JsonObject, Tool } from '@sluice-mcp/wire'
import { lenientSchema } from './lenient-schema.js'
import { likeliestFaults } from './likeliest-faults.js'
import { mendArguments } from './mend-arguments.js'
import { badArguments } from './read-arguments.js'

const MAX_PROBLEMS = 5
/** These only say that something inside them failed. */
const CONTAINERS = new Set([
  'properties',
  'items',
  'prefixItems',
  'additionalProperties',
  '$ref',
  'allOf',
  'anyOf',
  'if',
])

const validators = new WeakMap<Tool, Validator>()

/** The arguments to send. Throws if they are surely wrong. */
export function checkArguments(tool: CatalogTool, given: JsonObject): JsonObject {
  const { args, problems } = judgeArguments(tool.definition, given)
  if (problems.length > 0) throw badArguments(tool, problems)
  return args
}

/** The arguments with their needless quotes taken off, and what is surely wrong with them. */
export function judgeArguments(tool: Tool, given: JsonObject): { args: JsonObject; problems: string[] } {
  if (validate(tool, given).length === 0) return { args: given, problems: [] }
  const { args, faults } = mendArguments(given, (candidate) => validate(tool, candidate))
  return { args, problems: explain(faults) }
}

/** A schema that cannot be read finds no fault. */
function validate(tool: Tool, args: JsonObject): OutputUnit[] {
  try {
    const { valid, errors } = (validators.get(tool) ?? newValidator(tool)).validate(args)
    return valid ? [] : likeliestFaults(errors)
  } catch {
    return []
  }
}

function newValidator(tool: Tool): Validator {
  const validator = new Validator(lenientSchema(tool.inputSchema) as Schema, '2019-09', false)
  validators.set(tool, validator)
  return validator
}

function explain(errors: OutputUnit[]): string[] {
  const causes = errors.filter(({ keyword }) => !CONTAINERS.has(keyword)).slice(0, 100)
  // The validator reports a known key with a wrong value as an unknown key too.
  const hasOtherFault = ({ instanceLocation }: OutputUnit): boolean =>
    causes.some((other) => other.keyword !== 'false' && `${other.instanceLocation}/`.startsWith(`${instanceLocation}/`))
  const problems = causes.filter((cause) => cause.keyword !== 'false' || !hasOtherFault(cause)).map(sentence)
  return [...new Set(problems)].slice(0, MAX_PROBLEMS)
}

function sentence({ keyword, instanceLocation, error }: OutputUnit): string {
  const path = decodeURIComponent(instanceLocation)
    .replace(/\/(\d+)(?=\/|$)/g, '[$1]')
    .replace(/^#\/?/, '')
    .replaceAll('/', '.')
  if (keyword === 'false') return `${path} is not a parameter`
  if (keyword === 'required') return `${path && `${path}.`}${/"(.*)"/.exec(error)?.[1]} is missing`
  const cause = error
    .replace(
      /^Instance type "(\w+)" is invalid\. Expected (.*)\.$/,
      (_, got, wanted) => `expected ${wanted.replaceAll('"', '')}, got ${got}`,
    )
    .replace(/^Instance does not match (?:any of )?/, 'expected ')
  return `${path || 'arguments'}: ${cause.slice(0, 200).replace(/\.$/, '')}`
}
