// Where Claude Code's plugins are, and what they bring.
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { readJsonFile } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { filesIn, placesOf } from '../machine.js'

export const MANIFEST = join('.claude-plugin', 'plugin.json')
/** It brings its own hook. */
const OWN_PLUGIN = 'sluice'

const installsSchema = z.array(z.object({ installPath: z.string() })).catch([])
const pluginsSchema = z.object({ plugins: z.record(z.string(), installsSchema).default({}) })
const manifestSchema = z.object({
  name: z.unknown().optional(),
  hooks: z.unknown().optional(),
  mcpServers: z.unknown().optional(),
})

export const manifestOf = (folder: string): z.infer<typeof manifestSchema> =>
  readJsonFile(join(folder, MANIFEST), manifestSchema)

/** The folders of the plugins with these ids. */
export function installedPlugins(claudeFolder: string, ids: string[]): string[] {
  if (ids.length === 0) return []
  const { plugins } = readJsonFile(join(claudeFolder, 'plugins', 'installed_plugins.json'), pluginsSchema)
  return ids.flatMap((id) => plugins[id] ?? []).map(({ installPath }) => installPath)
}

/** A plugin in a `skills` folder is loaded without being installed. */
export function skillsFolderPlugins(claudeFolder: string, projects: string[]): { folder: string; project?: string }[] {
  const folders = placesOf([join(claudeFolder, 'skills')], projects, [join('.claude', 'skills')])
  return filesIn(folders, MANIFEST, 3).map(({ file, project }) => ({ folder: dirname(dirname(file)), project }))
}

export function anyPluginHasServers(claudeFolder: string, enabled: string[], projects: string[]): boolean {
  const uninstalled = skillsFolderPlugins(claudeFolder, projects).map(({ folder }) => folder)
  return [...installedPlugins(claudeFolder, enabled), ...uninstalled].some((folder) => {
    const { name, mcpServers } = manifestOf(folder)
    return name !== OWN_PLUGIN && (mcpServers !== undefined || existsSync(join(folder, '.mcp.json')))
  })
}
