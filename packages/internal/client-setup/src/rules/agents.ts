import { filesAt, readFileText } from '@sluice-mcp/user-files'
import { mentionsIn } from './hooks.js'
import type { Rule } from './rule.js'
import { type Naming, toolsOfName } from './tool-names.js'

const FRONT_MATTER = /^\uFEFF?\s*---[^\n]*\n(.*?)\n---/s
const TOOL_LISTS = /^(?:[\w-]*tools|mcp_?servers|hooks)\s*:.*(?:\r?\n(?![A-Za-z]).*)*/gim

/** Subagents, commands and skills list their tools by name. VS Code, which has no `naming`, writes `server/tool`. */
export function agentRules(folders: string[], project: string | undefined, naming?: Naming): Rule[] {
  return folders
    .flatMap((folder) => filesAt(folder, '.md', 3))
    .flatMap((file) => {
      const lists = FRONT_MATTER.exec(readFileText(file) ?? '')?.[1]?.match(TOOL_LISTS) ?? []
      const servers = lists.filter((list) => !naming || /^mcp/i.test(list)).join('\n')
      const words = servers.split(/[\s,'"[\]]+/)
      const named = naming ? mentionsIn(lists.join('\n'), naming).map((name) => toolsOfName(name, naming)) : []
      const tools: Rule['tools'] = (server) =>
        words.some((word) => `${word}/`.startsWith(`${server}/`)) ? ['*'] : named.flatMap((tools) => tools(server))
      return lists.length > 0
        ? [{ effect: 'keep', says: 'an agent or command lists its tools', file, project, tools }]
        : []
    })
}
