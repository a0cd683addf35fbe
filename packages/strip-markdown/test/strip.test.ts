import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { stripMarkdown } from '../src/index.js'

type Case = [title: string, markdown: string, text: string]
const check = (cases: Case[]): void =>
  test.each(cases)('%s', (_, markdown, text) => expect(stripMarkdown(markdown)).toBe(text))

describe('markup goes', () =>
  check([
    ['emphasis, headings and rules', '# Soup\n\n---\n\n**Hot** and _thick_', 'Soup\n\nHot and thick'],
    ['link targets and titles', 'See [the list](https://example.com/a_(b) "All").', 'See the list.'],
    ['definitions, also after their use', '[Home][h]\n\n[h]: https://example.com', 'Home'],
    ['an image leaves its alt text', '![A red kite](data:image/png;base64,AAAA)Birds', 'A red kite Birds'],
    ['an inline SVG with spaces', "![Logo](data:image/svg+xml,%3Cg transform='scale(2)' /%3E) Shop", 'Logo Shop'],
    ['escapes and entities are resolved', '1\\. R&amp;D \\*&nbsp;more', '1. R&D * more'],
    ['scripts, styles and comments in HTML', '<p>a <script>x()</script> <!-- c --> d<style>p{}</style></p>', 'a d'],
    ['emphasis around prices', 'Pay **$5** or *$10*.', 'Pay $5 or $10.'],
    ['nested emphasis', '***a** b* (**_c_**), **d *e* f**: __g h__', '***a** b* (c), d e f: g h'],
    ['emphasis around links and code', '**[a](/a)** [*b*](/b) _`c`_ **Note:** d', 'a b c Note: d'],
    ['bold in a script without spaces', '这是**重点**内容', '这是重点内容'],
    ['emphasis beside literal marks', '**2*3** is $a_{1}*b_{2}$, *not* __init__', '2*3 is $a_{1}*b_{2}$, not __init__'],
    ['a URL with a space', 'See [the report](https://x.example/my file.pdf).', 'See the report.'],
    ['spaces, parentheses and a title', '![Map](my map (1).png "A map") [b](/a b "c")', 'Map b'],
    ['a split link whose URL has a space', '[\n\nTitle\n\n](/a b)', 'Title'],
    ['relative links', '[Install](Setup), [v2](docs/v2) and word[s](s.html)', 'Install, v2 and words'],
    ['the escapes of a converter', 'C:\\\\Users\\\\a\\_b \\[1\\] 2\\*3', 'C:\\Users\\a_b [1] 2*3'],
    ['tags around words', '<b>Big</b> <a href="/x">deal</a><br>on <kbd>F1</kbd>', 'Big deal\non F1'],
    ['odd URLs and titles', `[a](/a b "c "d"") [e](/f [1].pdf) [g](/it's 'h' i) [plan](files/my plan)`, 'a e g plan'],
    ['emphasis in escaped brackets', '\\[_citation needed_\\] \\[Read: more\\]', '[citation needed] [Read: more]'],
    ['links in a quotation', '> **No**, said [Ann](/ann).\n>\n> > Why?', '> No, said Ann.\n>\n> > Why?'],
    ['a script that holds a blank line', '<div>a<script>\nx()\n\n    y()\n</script> b</div>\n\nc', 'a b\n\nc'],
    [
      'a link split over blocks',
      '[\n\n### Title\n\nSee [1]\n\n](/a "A")[\n\nNext\n\n](/b)',
      'Title\n\nSee [1]\n\nNext',
    ],
    ['a split link in a list', '*   [![](a.png)\n\n    Story\n\n    ](/story)\n*   Other', '* Story\n* Other'],
    ['an item with nothing to read', '- [![](a.png)](/a)\n- Text', '- Text'],
  ]))

describe('words stay', () =>
  check([
    ['in blocks of HTML', '<p>Open daily</p> except Sunday', 'Open daily\nexcept Sunday'],
    [
      'marks that are not markup',
      '**R&D** cost 5* more in rows[0] of tax_table',
      'R&D cost 5* more in rows[0] of tax_table',
    ],
    ['comparisons and tags in code', 'load < 2 or queue > 9, in `<span>`', 'load < 2 or queue > 9, in <span>'],
    ['type parameters and placeholders', 'A List<String> from <host>:<port>', 'A List<String> from <host>:<port>'],
    ['words between angle brackets', 'Set <your API key> if a<b or c>d', 'Set <your API key> if a<b or c>d'],
    ['after a script tag that is only mentioned', 'Add a <script> tag.\n\nDone', 'Add a <script> tag.\n\nDone'],
    ['after a comment that never ends', '<!-- opens one\n\n<?php too\n\n*Done*', '<!-- opens one\n\n<?php too\n\nDone'],
    ['footnotes', 'Fact[^1]\n\n[^1]: Ibid.', 'Fact[^1]\n\n[^1]: Ibid.'],
    ['a footnote after a number', 'Take 5[3](#fn3) mg of v2.[4](#fn4)', 'Take 5[3] mg of v2.[4]'],
    ['code that is a space', 'The separator is ` ` by default', 'The separator is ` ` by default'],
    ['autolinks', '<https://example.com/a%20b>', 'https://example.com/a%20b'],
    ['a link tail with no opening', 'a\n\nrows](x)', 'a\n\nrows](x)'],
    ['a bracket in code is no link opening', '`[`\n\n](x)', '[\n\n](x)'],
    ['links side by side', '[Home](/)[About](/a) [1](/1)[2](/2) [link](/l)s', 'Home About 1 2 links'],
    ['a year alone on a line', 'Since\n\n2019.\n\nNow', 'Since\n\n2019.\n\nNow'],
    ['what a form shows', '<p><input type="submit" value="Buy"><input type="hidden" value="k"></p>', 'Buy'],
  ]))

describe('meaning stays', () =>
  check([
    ['strikethrough', '~~$99~~ $49, <del>$5 </del>$4', '~~$99~~ $49, ~~$5~~ $4'],
    ['superscripts', '10<sup>6</sup>, 2<sup>n + 1</sup>, x<sup>2</sup>y', '10^6, 2^(n + 1), x^2 y'],
    ['subscripts', 'H<sub>2</sub>O, 101<sub>2</sub>, x<sub>n+1</sub>', 'H2O, 101_2, x_(n+1)'],
    ['numbers and nesting', '3. Drain\n   * well\n     * twice\n4. Serve', '3. Drain\n  * well\n    * twice\n4. Serve'],
    ['a tie in a ranking', '1. a\n1. b\n3. c', '1. a\n1. b\n3. c'],
    ['a countdown', '10. a\n9. b', '10. a\n9. b'],
    ['task boxes', '- [x] done\n- [ ] open', '- [x] done\n- [ ] open'],
    ['lists in HTML', '<ol start="4"><li>a<ul><li>b</ul><li>c</ol>', '4. a\n  - b\n5. c'],
    ['empty cells keep their column', '| a | b | c |\n|-|-|-|\n| | 2<br>3 | |\n| 4 | | 5 |', 'a\tb\tc\n\t2 3\n4\t\t5'],
    ['cells beyond the header', '| a |\n|-|\n| |x| or *y* |', 'a\n| |x| or y |'],
    ['tables in HTML', '<table>\n<tr>\n<th>a</th>\n<th><p>b</p></th>\n<tr><td><td>2\n3</table>', 'a\tb\n\t2 3'],
  ]))

describe('code is kept as it is', () => {
  const code = '\n# entry\ndef go(*args, **kw):\n\n\n\treturn __file__  \n<b>[a](b)&amp;'
  check([
    ['in fences', `a\n\n\`\`\`py\n${code}\n\`\`\`\nb`, `a\n\n${code}\n\nb`],
    ['in a list', '1. Run\n\n   ```\n   a  *b*\n     c\n   ```', '1. Run\na  *b*\n  c'],
    ['in <pre>', '<pre><code>a  &lt;b&gt;\n\n  <i>c</i></code></pre>', 'a  <b>\n\n  c'],
    ['in <pre> inside other HTML', '<div><pre>a\n\n  b  *c*\n</pre></div>\n\n*d*', 'a\n\n  b  *c*\n\nd'],
    ['in a line', 'Use `a  *b*`', 'Use a  *b*'],
  ])
})

describe('options', () => {
  test('links: keep adds the targets worth following', () => {
    const markdown = '[a](/a) <https://b.example> ![c](/c.png) [d](data:,x) <a href="/e?x&amp;y">e</a> [\n\nf\n\n](/f)'
    expect(stripMarkdown(markdown, { links: 'keep' })).toBe('a (/a) https://b.example c d e (/e?x&y)\n\nf\n\n(/f)')
  })

  test('headings: keep marks each heading that has text', () => {
    expect(stripMarkdown('Top\n===\n\n## ![](a.png)\n\n<h3>Low</h3>', { headings: 'keep' })).toBe('# Top\n\n### Low')
  })

  test('fences: keep writes a fence that the code cannot close', () => {
    expect(stripMarkdown('~~~md\n```\n~~~\n\n    x', { fences: 'keep' })).toBe('````md\n```\n````\n\n    x')
  })

  test.each([
    [{ link: 'keep' }, 'has no option "link"'],
    [{ links: true }, 'option "links" is "drop" or "keep", not true'],
    [{ fences: 'Keep' }, 'option "fences" is "drop" or "keep", not "Keep"'],
    [null, 'as an object, not null'],
    ['keep', 'as an object, not "keep"'],
  ])('%j is refused', (options, message) => {
    expect(() => stripMarkdown('a', options as never)).toThrow(message)
  })

  test('an option that is undefined has its default', () => {
    expect(stripMarkdown('[a](/a)', { links: undefined })).toBe('a')
  })
})

describe('any input', () => {
  test('a byte order mark and Windows line ends change nothing', () => {
    const markdown = '# A\n\n- b\n- c\n\n| d |\n|-|\n| e |\n'
    expect(stripMarkdown(`\ufeff${markdown.replaceAll('\n', '\r\n')}`)).toBe(stripMarkdown(markdown))
  })

  test.each(['> ', '- ', '[', '![', '*a ', '<div>', '<sup>'])('text under 5,000 levels of %j is kept', (level) => {
    expect(stripMarkdown(`${level.repeat(5000)}deep\n\nafter`)).toMatch(/deep\s+after$/)
  })

  test('what is not a string is refused by name', () => {
    expect(() => stripMarkdown(undefined as never)).toThrow('takes a string, not undefined')
  })

  test('every word survives any mix of markup, in order', () => {
    const marks = [
      '*',
      '**',
      '_',
      '~~',
      '`',
      '[',
      '![',
      ']',
      '](/u)',
      '\\',
      '|',
      '<b>',
      '</b>',
      '<td>',
      '<li>',
      '<sup>',
    ]
    const breaks = [
      '\n',
      '\n\n',
      '\n# ',
      '\n> ',
      '\n- ',
      '\n1. ',
      '\n    ',
      '\n```\n',
      '\n|-|-|\n',
      '\n<div>',
      '</sup>',
    ]
    fc.assert(
      fc.property(
        fc.array(fc.array(fc.constantFrom(...marks, ...breaks), { maxLength: 3 }), { maxLength: 30 }),
        (runs) => {
          const markdown = runs.map((run, at) => `${run.join('')}w${at} `).join('')
          expect(stripMarkdown(markdown, { fences: 'keep' }).match(/w\d+/g) ?? []).toEqual(
            runs.map((_, at) => `w${at}`),
          )
        },
      ),
      { seed: 3, numRuns: 3000 },
    )
  })
})

describe('what a browser shows of HTML stays', () =>
  check([
    [
      'cells under their headings, after one that spans columns or rows',
      '<table><tr><th>a<th>b<th>c<tr><td colspan=2>1<td>3<tr><td rowspan=2>x<td>y<td>z<tr><td>y2<td>z2<tr><td>p</table>',
      'a\tb\tc\n1\t\t3\nx\ty\tz\n\ty2\tz2\np',
    ],
    [
      'a span that ends with its group of rows',
      '<table><thead><tr><th rowspan=0>a<th>b<tr><th>c<tbody><tr><td>1<td>2</table>',
      'a\tb\n\tc\n1\t2',
    ],
    ['letters', '<ol type="a" start="26"><li>x<li>y</ol>', 'z. x\naa. y'],
    ['Roman numerals', '<ol type="I"><li>x<li value="49">y<li>z</ol>', 'I. x\nXLIX. y\nL. z'],
    ['a list that counts down', '<ol reversed><li>x<ul><li>n</ul><li>y</ol>', '2. x\n  - n\n1. y'],
    ['the chosen option', '<div><select><option>S<option selected>M</select></div>', 'S\n[x] M'],
    ['CDATA', '<div><![CDATA[ x < 5 ]]></div>', 'x < 5'],
  ]))

test('of definitions, only those go that a link or an image uses', () => {
  const page = '[a]: /a\n[b]: /b "Budget"\n\n[Home][A] ![Logo][c]\n\n[c]: /c.png\n\nEnd'
  expect(stripMarkdown(page)).toBe('[b]: /b "Budget"\n\nHome Logo\n\nEnd')
})
