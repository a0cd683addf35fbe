// Claude Code's hooks outside its settings files.
import { dirname, join, resolve } from 'node:path'
import { readFileText, readSettings } from '@sluice-mcp/user-files'
import { isObject } from '@sluice-mcp/wire'
import * as z from 'zod'
import { placesOf } from '../machine.js'
import { filesIn, hookFileRules, hookRules, postCallMatchers } from '../rules/hooks.js'
import type { Rule } from '../rules/rule.js'
import { CLAUDE_NAMES } from '../rules/tool-names.js'

const installsSchema = z.array(z.object({ installPath: z.string() })).catch([])
const pluginsSchema = z.object({ plugins: z.record(z.string(), installsSchema).default({}) })
const manifestSchema = z.object({ hooks: z.unknown().optional() })

export function pluginHookRules(claudeFolder: string, enabled: string[], project: string | undefined): Rule[] {
  if (enabled.length === 0) return []
  const { plugins } = readSettings(join(claudeFolder, 'plugins', 'installed_plugins.json'), pluginsSchema)
  return enabled.flatMap((id) => plugins[id] ?? []).flatMap(({ installPath }) => rulesOfPlugin(installPath, project))
}

/** A plugin in a `skills` folder is loaded without being installed. */
export function skillsFolderPluginRules(claudeFolder: string, projects: string[]): Rule[] {
  const folders = placesOf([join(claudeFolder, 'skills')], projects, [join('.claude', 'skills')])
  const manifests = filesIn(folders, join('.claude-plugin', 'plugin.json'), 3)
  return manifests.flatMap(({ file, project }) => rulesOfPlugin(dirname(dirname(file)), project))
}

/** A manifest holds its hooks, or names the files that do, or has a list of both. */
function rulesOfPlugin(folder: string, project: string | undefined): Rule[] {
  const manifest = join(folder, '.claude-plugin', 'plugin.json')
  const declared = [readSettings(manifest, manifestSchema).hooks].flat()
  const files = ['hooks/hooks.json', ...declared.filter((item) => typeof item === 'string')]
  const places = files.map((file) => ({ file: resolve(folder, file), project }))
  const matchers = declared.filter(isObject).flatMap((item) => postCallMatchers(item.hooks ?? item))
  return [
    ...hookFileRules(places, CLAUDE_NAMES),
    ...hookRules({ file: manifest, project }, matchers, CLAUDE_NAMES),
    ...frontMatterHookRules(folder, []).map((rule) => ({ ...rule, project })),
  ]
}

const FRONT_MATTER = /^\uFEFF?\s*---[^\n]*\n(.*?)\n---/s
const POST_CALL_BLOCK = /^([ \t]+)PostToolUse:.*(?:\r?\n\1[ \t-].*)*/m
const MATCHER = /(?<=matcher:[ \t]*["']?)[^\s"'][^"'\r\n]*/g

/** Subagents, skills and commands declare hooks in their front matter, which often is not valid YAML. */
export function frontMatterHookRules(claudeFolder: string, projects: string[]): Rule[] {
  const kinds = ['agents', 'commands', 'skills']
  const folders = placesOf(
    kinds.map((kind) => join(claudeFolder, kind)),
    projects,
    kinds.map((kind) => join('.claude', kind)),
  )
  return filesIn(folders, '.md', 2).flatMap((place) => {
    const frontMatter = FRONT_MATTER.exec(readFileText(place.file) ?? '')?.[1] ?? ''
    const block = POST_CALL_BLOCK.exec(frontMatter)?.[0]
    return block ? hookRules(place, block.match(MATCHER) ?? [''], CLAUDE_NAMES) : []
  })
}
