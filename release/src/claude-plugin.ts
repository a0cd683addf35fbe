// The Claude Code plugin, inside a marketplace that lists it alone: Claude Code installs only from a marketplace.
import { join } from 'node:path'
import { resultHook } from '@sluice-mcp/client-setup'
import { claudeTexts } from '../../apps/cli/src/skill/texts.js'
import { AUTHOR, copyProgram, readPackage } from './packages.js'
import { pageOf, type Repository } from './repository.js'
import { writeJson, writeText } from './write-file.js'

const PLUGIN = 'sluice'
const SERVER = 'results'
const DESCRIPTION = 'Previews large MCP results, and finds and calls MCP tools without loading their definitions'

/** Claude Code puts a plugin's `bin` on the PATH of its shell. */
const SLUICE_COMMAND = "#!/usr/bin/env node\nimport '../dist/sluice.js'\n"

/** A plugin cannot add an allow rule, and a preview is no use if the rest is refused. Ask and deny rules beat this. */
function allowReadResult(): object {
  const answer = { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'allow' } }
  return {
    matcher: `^mcp__plugin_${PLUGIN}_${SERVER}__read_result$`,
    hooks: [{ type: 'command', command: `echo '${JSON.stringify(answer)}'` }],
  }
}

function writePlugin(folder: string, repository: Repository | undefined): void {
  const cli = readPackage('apps/cli')
  copyProgram(cli, folder)
  writeText(join(folder, 'bin/sluice'), SLUICE_COMMAND, 0o755)
  for (const [path, text] of Object.entries(claudeTexts('sluice'))) writeText(join(folder, path), text)

  const args = ['${CLAUDE_PLUGIN_ROOT}/dist/sluice-gateway.js', 'results', '--plugin']
  writeJson(join(folder, '.mcp.json'), { mcpServers: { [SERVER]: { command: 'node', args } } })
  writeJson(join(folder, 'hooks/hooks.json'), {
    hooks: { PreToolUse: [allowReadResult()], PostToolUse: [resultHook(`plugin:${PLUGIN}:${SERVER}`)] },
  })
  writeJson(join(folder, '.claude-plugin/plugin.json'), {
    name: PLUGIN,
    version: cli.manifest.version,
    description: DESCRIPTION,
    author: AUTHOR,
    license: cli.manifest.license,
    repository: repository?.url,
    homepage: repository && pageOf(repository, 'docs/install.md'),
  })
}

export function writeMarketplace(folder: string, repository?: Repository): void {
  writePlugin(join(folder, PLUGIN), repository)
  writeJson(join(folder, '.claude-plugin/marketplace.json'), {
    name: PLUGIN,
    description: 'The Sluice plugin',
    owner: AUTHOR,
    plugins: [{ name: PLUGIN, source: `./${PLUGIN}`, description: DESCRIPTION }],
  })
}
