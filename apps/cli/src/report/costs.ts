import { countTokens } from '@sluice-mcp/catalog'
import { type Gateway, instructionsFor, toolList } from '@sluice-mcp/gateway-mcp'
import type { ScopeRequest } from '@sluice-mcp/scoping'

const LARGEST_SHOWN = 10

/** What the gateway puts in the context in one scope: its tool list and its instructions. */
export interface Cost {
  name: string
  tools: number
  tokens: number
}

export interface Costs {
  everything: Cost
  base: Cost
  /** The command's own scope, if it has one. */
  selected: Cost | undefined
  servers: Cost[]
  groups: Cost[]
  presets: Cost[]
  /** The tools that cost most. */
  dearest: { id: string; tokens: number }[]
}

const largestFirst = <Item extends { tokens: number }>(items: Item[]): Item[] =>
  items.sort((a, b) => b.tokens - a.tokens)

export async function costsOf(gateway: Gateway, selected: ScopeRequest | undefined): Promise<Costs> {
  async function cost(name: string, scope: ScopeRequest): Promise<Cost> {
    const caller = gateway.caller({ scope })
    const { view } = caller
    const list = toolList(caller)
    const tokens = (await countTokens(JSON.stringify(list))) + (await countTokens(instructionsFor(view)))
    return { name, tools: view.scope.expose === 'search' ? list.length : view.index.tools.length, tokens }
  }
  const each = async (names: string[], scopeOf: (name: string) => ScopeRequest): Promise<Cost[]> =>
    largestFirst(await Promise.all(names.map((name) => cost(name, scopeOf(name)))))

  const all = gateway.caller({ scope: { proMode: true } })
  const { byDirectName, index } = all.view
  const tools = toolList(all).flatMap((definition) => {
    const id = byDirectName.get(definition.name)?.id
    return id === undefined ? [] : countTokens(JSON.stringify(definition)).then((tokens) => ({ id, tokens }))
  })
  const { groups = {}, presets = {} } = gateway.settings
  return {
    everything: await cost('everything loaded', { proMode: true }),
    base: await cost('base tools', {}),
    selected: selected && (await cost('this scope', selected)),
    // A group may have a server's name.
    servers: await each([...new Set(index.tools.map(({ server }) => server))], (name) => ({ tools: [`${name}/*`] })),
    groups: await each(Object.keys(groups), (name) => ({ groups: [name] })),
    presets: await each(Object.keys(presets), (name) => ({ presets: [name] })),
    dearest: largestFirst(await Promise.all(tools)).slice(0, LARGEST_SHOWN),
  }
}
