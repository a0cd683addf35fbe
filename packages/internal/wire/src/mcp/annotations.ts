import { objectIn } from '../json/is-object.js'
import type { CatalogTool, Tool } from './types.js'

export const isReadOnly = ({ definition }: CatalogTool): boolean => definition.annotations?.readOnlyHint === true

/** Claude Code asks before each call of such a tool, even under an allow rule. */
export const requiresUser = (tool: Tool): boolean => objectIn(tool._meta)['anthropic/requiresUserInteraction'] === true

/** The resource of the MCP App that shows a tool's result. */
export function viewOf(tool: Tool): string | undefined {
  const meta = objectIn(tool._meta)
  const uri = objectIn(meta.ui).resourceUri ?? meta['ui/resourceUri']
  return typeof uri === 'string' ? uri : undefined
}

/** Whether the model, or the buttons of an MCP App, may call a tool. By default both may. */
export function isVisibleTo(user: 'model' | 'app', tool: Tool): boolean {
  const { visibility } = objectIn(objectIn(tool._meta).ui)
  return !Array.isArray(visibility) || visibility.includes(user)
}

export function forAppsOnly(tool: Tool): Tool {
  const meta = objectIn(tool._meta)
  return { ...tool, _meta: { ...meta, ui: { ...objectIn(meta.ui), visibility: ['app'] } } }
}
