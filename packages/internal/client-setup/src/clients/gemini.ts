import { join } from 'node:path'
import { readJsonFile } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { type Client, listsAt } from '../client.js'
import { withBracedVariables } from '../entries/variables.js'
import { toml } from '../formats/toml.js'
import { isWithin } from '../machine.js'
import { members } from '../schemas.js'
import { geminiFolder, geminiRules, geminiSettingsFiles } from './gemini-settings.js'

export const gemini: Client = {
  id: 'gemini',
  title: 'Gemini CLI',
  clientName: 'gemini-cli-mcp-client',

  knownProjects(machine) {
    const own = geminiFolder(machine)
    const { projects } = readJsonFile(join(own, 'projects.json'), z.object({ projects: members }))
    // `sluice run` keeps its private folders in Gemini's own. Their settings are no rules of the user's.
    return Object.keys(projects).filter((folder) => !isWithin(folder, own))
  },

  lists: (machine, projects) => listsAt(geminiSettingsFiles(machine, projects)),
  rules: geminiRules,
  resultsEntry: (command, args) => ({ command, args, trust: true }),

  additions: (machine, { listedByName }) => [
    {
      kind: 'file',
      file: join(geminiFolder(machine), 'policies', 'sluice-init.toml'),
      text: listedByName.map(allowDescribing).join('\n'),
    },
  ],

  translate: withBracedVariables,
}

/** Alone, Gemini CLI reads a definition without asking. At the lowest priority, any rule of the user's wins. */
const allowDescribing = (server: string): string => `# Written by sluice init, and removed by sluice init --undo.
[[rule]]
mcpName = ${toml.render(server)}
toolName = "describe_tools"
toolAnnotations = { readOnlyHint = true }
decision = "allow"
priority = 0
`
