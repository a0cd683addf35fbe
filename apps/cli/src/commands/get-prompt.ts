import { objectsIn, reviveNumbers, stringifyJson } from '@sluice-mcp/wire'
import { type GivenArguments, readArguments, splitName } from '../arguments/read-arguments.js'
import { typedPairs } from '../arguments/typed-pairs.js'
import { defineCommand } from '../command.js'
import { CliError } from '../error.js'
import { discover } from '../listing/discover.js'
import { callContext } from '../results/call-context.js'
import { saveToFlag, textOfBlock } from '../results/print-result.js'
import { styled } from '../shell/output.js'

export const command = defineCommand({
  usage: 'SERVER PROMPT [JSON | @FILE | -] [key=value ...]',
  takesPairs: true,
  arity: [1, Number.POSITIVE_INFINITY],
  details: 'SERVER/PROMPT works too. When there are several messages, each follows its role.',
  flags: { 'save-to': saveToFlag, json: { type: 'boolean', help: 'print the MCP result' } },
  takes: 'scope',
  examples: ['sluice get-prompt everything args-prompt city=Hanoi'],
  async run(invocation): Promise<void> {
    const { args, flags, shell, out, session } = invocation
    const caller = await session.caller()
    const { server, id, words } = splitName(args, caller.gateway.config)
    const given = await readArguments(words, shell)
    await discover(caller, out, { server: server ?? caller.view.catalog.serverNamedIn(id) })
    const { definition } = await caller.view.findPrompt(id)

    const parameters = objectsIn(definition.arguments)
    const values = promptArguments(
      given,
      parameters.map(({ name }) => `${name}`),
    )
    const missing = parameters.filter(({ name, required }) => required && !Object.hasOwn(values, `${name}`))
    if (missing.length > 0)
      throw new CliError('BAD_USAGE', `${id} needs ${missing.map(({ name }) => `${name}=…`).join(' ')}`)

    const result = await caller.view.getPrompt(id, values, callContext(invocation, id))
    if (flags.json) return out.json(result)
    const messages = objectsIn(result.messages)
    for (const { role, content } of messages) {
      if (messages.length > 1) out.print(styled('bold', `${role}:`))
      for (const block of objectsIn(content)) out.data(await textOfBlock(block, invocation))
    }
  },
})

/** A prompt takes nothing but text. */
function promptArguments({ object, pairs }: GivenArguments, names: string[]): Record<string, string> {
  const members = Object.entries(object).map(([key, marked]) => {
    // A number's digits are kept by whatever holds it.
    const holder = reviveNumbers([marked])
    return [key, typeof holder[0] === 'string' ? holder[0] : stringifyJson(holder).slice(1, -1)]
  })
  const text = { type: 'string' }
  const properties = Object.fromEntries(names.map((name) => [name, text]))
  return {
    ...Object.fromEntries(members),
    ...typedPairs(pairs, { inputSchema: { type: 'object', properties, additionalProperties: text } }),
  }
}
