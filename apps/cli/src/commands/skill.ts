import { join } from 'node:path'
import { findStore } from '@sluice-mcp/claude-process'
import { realPath } from '@sluice-mcp/user-files'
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
      if (configPath === undefined) {
        throw new CliError('BAD_CONFIG', 'No config. --gemini needs a file to point Gemini CLI at: give --config FILE.')
      }
      // The gateway runs whatever config it is named, so consent is asked for here.
      const { config } = await session.gateway()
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
