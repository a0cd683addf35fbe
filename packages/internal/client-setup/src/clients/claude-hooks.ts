// Claude Code's hooks outside its settings files.
import { join, resolve } from 'node:path'
import { readForSearch } from '@sluice-mcp/user-files'
import { isObject } from '@sluice-mcp/wire'
import { filesIn, placesOf } from '../machine.js'
import { hookFileRules, hookRules, postCallMatchers } from '../rules/hooks.js'
import type { Rule } from '../rules/rule.js'
import { CLAUDE_NAMES } from '../rules/tool-names.js'
import { installedPlugins, MANIFEST, manifestOf, skillsFolderPlugins } from './claude-plugins.js'

export const pluginHookRules = (claudeFolder: string, enabled: string[], project: string | undefined): Rule[] =>
  installedPlugins(claudeFolder, enabled).flatMap((folder) => rulesOfPlugin(folder, project))

export const skillsFolderPluginRules = (claudeFolder: string, projects: string[]): Rule[] =>
  skillsFolderPlugins(claudeFolder, projects).flatMap(({ folder, project }) => rulesOfPlugin(folder, project))

/** A manifest holds its hooks, or names the files that do, or has a list of both. */
function rulesOfPlugin(folder: string, project: string | undefined): Rule[] {
  const manifest = join(folder, MANIFEST)
  const declared = [manifestOf(folder).hooks].flat()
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
    const frontMatter = FRONT_MATTER.exec(readForSearch(place.file))?.[1] ?? ''
    const block = POST_CALL_BLOCK.exec(frontMatter)?.[0]
    return block ? hookRules(place, block.match(MATCHER) ?? [''], CLAUDE_NAMES) : []
  })
}
