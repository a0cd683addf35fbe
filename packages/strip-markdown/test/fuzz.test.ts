import { runInNewContext } from 'node:vm'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { stripMarkdown } from '../src/index.js'

const ODD = [...'\u00a0\ufeff\u2028\u2029\u200b\u202e\u3000\u0085\u0301\0\v\f\r😀İ', '\ud800', '\udc00']
const MARKS = [
  ...'*_`[]()!<>&$\\#|-+=~"\n\t a1',
  ...[
    '**',
    '$$',
    '\\(',
    '\\[',
    '\\begin{',
    '](',
    '](/',
    '[a]: /',
    '&a;',
    '>>> ',
    '1. ',
    '- ',
    '    ',
    '\n\n',
    '\n```\n',
  ],
  ...['<b>', '</b>', '<div>', '</div>', '<pre>', '<td>', '<sup>', '</sup>', '<!--', '<script>', '<x y="', '\n|-|\n'],
]
const text = (maxLength: number) =>
  fc.array(fc.constantFrom(...MARKS, ...ODD), { minLength: 1, maxLength }).map((parts) => parts.join(''))

/** A test's own time limit cannot stop a loop. This one is far above what any of these texts needs. */
const stripOrStop = (markdown: string): string =>
  runInNewContext('strip()', { strip: () => stripMarkdown(markdown, { links: 'keep' }) }, { timeout: 10_000 })

test('any mix of marks and odd characters comes to an end, and keeps the word after it', () => {
  fc.assert(
    fc.property(text(40), (markdown) => {
      expect(stripOrStop(`${markdown}\n\nend`)).toMatch(/end$/)
    }),
    { seed: 1, numRuns: 1000, endOnFailure: true },
  )
})

// At this length, work that grows with the square of the text takes longer than the limit.
test('200,000 characters of any repeated piece come to an end, and hardly grow', () => {
  fc.assert(
    fc.property(text(2), text(4), (start, piece) => {
      const markdown = start + piece.repeat(200_000 / piece.length)
      expect(stripOrStop(markdown).length).toBeLessThan(markdown.length * 4)
    }),
    { seed: 2, numRuns: 40, endOnFailure: true },
  )
}, 60_000)
