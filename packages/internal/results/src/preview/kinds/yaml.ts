import { firstLines, type Kind, type PreviewEntry, quote, sampleOf, shareMatching, spread } from '../sketch.js'

const SETTING = /^ *(?:- )?(?:[\w$./@-]+|['"][^'"]+['"]):(?: |$)/
const MIN_SETTING_SHARE = 0.6
const LEVELS = [/^[^\s#]/, /^ {1,2}[^\s#]/]
/** Of a level with more keys than this, a few say as much as many. */
const MANY_KEYS = 60
const SAMPLES = 10

/** YAML: the keys of its first two levels. */
export const yaml: Kind = (lines) => {
  if (shareMatching(sampleOf(lines), SETTING) < MIN_SETTING_SHARE) return undefined
  const levels = LEVELS.map((level) => [...lines.keys()].filter((at) => level.test(lines[at] ?? '')))
  const entries = levels.flatMap((level, depth) =>
    spread(level, level.length > MANY_KEYS ? SAMPLES : MANY_KEYS).map(
      (at): PreviewEntry => ({ at, text: '  '.repeat(depth) + quote(lines, at, 80).text, isListed: true }),
    ),
  )
  return {
    title: 'YAML',
    entries: [...entries, ...firstLines(lines, 8, 80)],
    listed: { noun: 'keys on these levels', total: levels.flat().length },
  }
}
