import { type Restriction, restrictionsOn, thisMachine } from '@sluice-mcp/client-setup'
import { readDenial } from '@sluice-mcp/tool-patterns'
import type { CatalogTool } from '@sluice-mcp/wire'
import type { ShellState } from '../shell/shell.js'

/** Reads the clients' settings, and gives a way to find a tool's strictest rule in them. */
export function readClientRules(
  servers: string[],
  shell: Pick<ShellState, 'cwd' | 'env'>,
): (tool: CatalogTool) => Restriction | undefined {
  const restrictions = restrictionsOn(servers, thisMachine(shell))
  return ({ server, definition: { name } }) =>
    restrictions.find(({ patterns }) =>
      patterns.some((pattern) => readDenial(pattern, servers).matches({ server, name })),
    )
}
