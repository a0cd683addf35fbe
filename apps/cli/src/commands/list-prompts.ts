import { objectsIn, type Prompt } from '@sluice-mcp/wire'
import { defineCommand } from '../command.js'
import { discover, refreshFlag } from '../listing/discover.js'
import { itemLine } from '../listing/lines.js'

const parameters = (prompt: Prompt): string =>
  objectsIn(prompt.arguments)
    .map(({ name, required }) => `${name}${required ? '' : '?'}`)
    .join(', ')

export const command = defineCommand({
  usage: '[SERVER]',
  arity: [0, 1],
  flags: { refresh: refreshFlag },
  takes: 'scope',
  examples: ['sluice list-prompts'],
  async run({ args: [only], flags, out, session }): Promise<void> {
    const caller = await session.caller()
    await discover(caller, out, { server: only, refresh: flags.refresh, lists: ['prompts'] })
    const prompts = caller.view.prompts
      .map(({ server, definition }) => ({ ...definition, server }))
      .filter(({ server }) => only === undefined || server === only)
    if (flags.json) return out.json(prompts)
    if (prompts.length === 0) return out.note('No prompts.')
    out.lines(
      prompts.map((prompt) => itemLine(`${prompt.server}/${prompt.name}(${parameters(prompt)})`, prompt.description)),
    )
  },
})
