import { join } from 'node:path'
import { findStore } from '@sluice-mcp/claude-process'
import { realPath, userConfigPaths } from '@sluice-mcp/user-files'
import { defineCommand } from '../command.js'
import { CliError } from '../error.js'
import { configFlags, ownCommand, shellLine } from '../own-command.js'
import { applyEdit, planEdit } from '../skill/edit.js'
import { planGeminiSettings } from '../skill/gemini-settings.js'
import { renewBlock, renewFile } from '../skill/renew.js'
import { claudeTexts, GEMINI_TEXT } from '../skill/texts.js'

export const command = defineCommand({
  usage: 'install',
  arity: [1, 1],
  details: `Writes the mcp-management skill, the mcp-manager subagent and the /use-mcp command into the project's .claude.
What you wrote or edited is kept.`,
  flags: {
    user: { type: 'boolean', help: 'put those three in your own Claude Code folder, for every project' },
    gemini: { type: 'boolean', help: "also point the project's Gemini CLI at the gateway, and add to GEMINI.md" },
  },
  takes: 'config',
  examples: ['sluice skill install', 'sluice skill install --gemini'],
  async run({ args: [action], flags, shell, out, session }): Promise<void> {
    if (action !== 'install') throw new CliError('BAD_USAGE', `Unknown action ${action}. Use: sluice skill install`)
    const { project } = session
    const folder = flags.user ? findStore({ env: shell.env }).folder : join(project.folder, '.claude')
    const texts = claudeTexts(shellLine([...ownCommand(shell.env), ...configFlags(project)]))
    const edits = Object.entries(texts).map(([path, text]) =>
      planEdit(join(folder, path), (old) => renewFile(old, text)),
    )
    if (flags.gemini) {
      const { configPath } = session
      // The gateway reads this file alone, without the servers that the CLI takes from clients.
      const config = configPath === undefined ? undefined : session.read().config
      const hasOnlyClientServers = session.hasClientServers && Object.keys(config?.servers ?? {}).length === 0
      if (!configPath || !config || hasOnlyClientServers) throw new CliError('BAD_CONFIG', noConfigForGemini())
      // The gateway runs whatever config it is named, so consent is asked for here.
      await session.gateway()
      const notes = join(project.folder, 'GEMINI.md')
      edits.push(
        planGeminiSettings(project.folder, config, configPath, shell.env),
        // A repository's link may lead to any file of the user's.
        planEdit(notes, (old) => (realPath(notes).endsWith('.md') ? renewBlock(old, GEMINI_TEXT) : undefined)),
      )
    }

    const files: { file: string; outcome: string }[] = []
    for (const edit of edits) {
      const outcome = await applyEdit(edit)
      files.push({ file: edit.file, outcome })
      if (!flags.json)
        out.print(`${outcome.padEnd(9)} ${edit.file}${edit.replacesLink ? ' (was a link to the config)' : ''}`)
    }
    if (flags.json) out.json(files)
    if (files.some(({ outcome }) => outcome === 'kept')) {
      out.warn(
        "What is marked kept is yours, and stands where Sluice's would. To get Sluice's, move yours and run this again.",
      )
    }
  },
})

const noConfigForGemini = (): string =>
  `No config with servers, which --gemini would point Gemini CLI at. Nothing was written.
sluice init makes none: it leaves each client's servers in that client's own file.
  The skill and sluice run need no --gemini:  sluice skill install
  For the servers that Gemini CLI has:        sluice init --client gemini
  For others, run this again with --config FILE, or put their "mcpServers" in ${userConfigPaths()[0]}`
