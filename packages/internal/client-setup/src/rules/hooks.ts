import * as z from 'zod'
import { type Rule, serversNamed } from './rule.js'
import { type Naming, toolsOfName } from './tool-names.js'

const handlerSchema = z.looseObject({ server: z.string().optional() })
const groupSchema = z.looseObject({ matcher: z.string().nullish(), hooks: z.array(handlerSchema).default([]) })

/** Gemini CLI has kept switches of its own among the events. */
export const hooksSchema = z.record(z.string(), z.unknown()).transform((events) =>
  Object.entries(events).flatMap(([event, groups]) =>
    [groups].flat().flatMap((group) => {
      const { data } = groupSchema.safeParse(group)
      return data ? [{ event, ...data }] : []
    }),
  ),
)

const MAX_GROUPS = 8
const INNERMOST_GROUP = /\((?:\?:)?([^()]*)\)([*+?]|\{[^}]*\})?/

/** Globs that match at least what a regular expression matches from the start of a name. */
export function globsOfRegex(source: string): string[] {
  if (source.split('(').length > MAX_GROUPS) return ['*']
  const group = INNERMOST_GROUP.exec(source)
  if (!group) {
    return source.split('|').map((choice) => {
      const glob = choice
        .replace(/^\^|\$$/g, '')
        .replace(/(?:\[[^\]]*\]|\\?.)(?:[*+?]|\{[^}]*\})|\[[^\]]*\]|\\.|\./g, '*')
      return choice.endsWith('$') ? glob : `${glob}*`
    })
  }
  const [text, inside = '', repeats] = group
  const choices = repeats || inside.startsWith('?') ? ['.*'] : inside.split('|')
  return choices.flatMap((choice) => globsOfRegex(source.replace(text, () => choice)))
}

/** The whole tool names in a text, such as `mcp__db__drop`. */
export const mentionsIn = (text: string, { separator }: Naming): string[] => [
  ...new Set(text.match(new RegExp(`\\bmcp${separator}[\\w*-]+`, 'g'))),
]

const TOOL_EVENT = /Tool(?!Selection|Batch)|^Permission/
const DECIDING_EVENT = /^(?:PreToolUse|PermissionRequest|BeforeTool)$/
// Matchers find their text anywhere in a name, but these are meant for the client's own tools.
const BUILT_IN = /^(?:[A-Z]|run_shell_command)/

/** Behind the gateway a hook sees `call_tool`, so it would no longer know the tools that it watches. */
export function hookRules(
  hooks: z.infer<typeof hooksSchema>,
  naming: Naming,
): Pick<Rule, 'effect' | 'says' | 'tools'>[] {
  return hooks.flatMap(({ event, matcher, hooks: handlers }) => {
    const rule = (effect: Rule['effect'], verb: string, tools: Rule['tools']): ReturnType<typeof hookRules>[0] => ({
      effect,
      says: `a ${event} hook ${verb}`,
      tools,
    })
    const globs = TOOL_EVENT.test(event) ? globsOfRegex(matcher ?? '').filter((glob) => !BUILT_IN.test(glob)) : []
    const matched = globs.flatMap((glob) => {
      if (glob.startsWith('mcp')) return [rule('keep', 'matches its tools by name', toolsOfName(glob, naming))]
      // A hook that only hears of every call still does.
      if (/^\**$/.test(glob) && !DECIDING_EVENT.test(event)) return []
      return [rule('doubt', 'may tell its tools by name', toolsOfName(`*${glob}`, naming))]
    })
    const used = [
      ...handlers.flatMap(({ server }) => server ?? []),
      ...(matcher?.split('|') ?? []).filter(() => /^Elicitation/.test(event)),
    ]
    return [
      ...matched,
      ...mentionsIn(JSON.stringify(handlers), naming).map((name) =>
        rule('keep', 'names it', toolsOfName(name, naming)),
      ),
      rule('keep', 'names it', serversNamed(used)),
    ]
  })
}
