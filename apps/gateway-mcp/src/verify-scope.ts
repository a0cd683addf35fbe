import type { CatalogView } from '@sluice-mcp/catalog'
import { checkScope, createScope, type Scope, type ScopeRequest, type ScopeRules } from '@sluice-mcp/scoping'

export interface ScopeCheck {
  view: CatalogView
  rules: ScopeRules
  request: ScopeRequest
  /** The scope that this one narrows. What it hides is neither found nor suggested. */
  outer?: Scope
  waitMs: number | undefined
}

/** Throws for a tool name that fits nothing, and returns warnings. Only servers that a name points at are listed. */
export async function verifyScope({ view, rules, request, outer, waitMs }: ScopeCheck): Promise<string[]> {
  const { catalog } = view
  const visible = (server: string): boolean => outer?.reaches(server) ?? true
  const selection = createScope(rules, { ...request, proMode: false, expose: undefined })
  const named = (server: string): boolean => visible(server) && selection.lists(server)

  function check(): string[] {
    const upstreams = [...catalog.listed.values()]
    const tools = upstreams
      .flatMap((upstream) => upstream.tools.map((tool) => view.refOf(tool)))
      .filter((tool) => outer?.decide(tool).callable ?? true)
    const unreachable = [
      ...upstreams.filter(({ listing }) => !listing).map(({ name }) => name),
      ...catalog.leftOut.keys(),
    ]
    const failed = unreachable.filter((server) => catalog.listed.get(server)?.error ?? catalog.leftOut.has(server))
    // The other lists are the outer scope's to check: it hides tools that they name.
    const { servers, groups, presets } = rules
    return checkScope(outer ? { servers, groups, presets } : rules, request, {
      tools,
      unreachable: unreachable.filter(visible),
      failed,
    })
  }

  const storedBefore = new Set([...catalog.listed.values()].filter(({ stored }) => stored).map(({ name }) => name))
  await catalog.discover({ servers: named, waitMs, forTools: true })
  try {
    return check()
  } catch {
    // The stored listing may be older than the tool, and the near names may be on any server.
    await Promise.all([
      catalog.discover({ servers: (server) => named(server) && storedBefore.has(server), waitMs, refresh: true }),
      catalog.discover({ servers: visible, waitMs }),
    ])
    return check()
  }
}
