import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { stripMarkdown } from '../src/index.js'

const lines = (text: TemplateStringsArray): string[] => String.raw(text).trim().split('\n')

/** What pages say, and converters leave unescaped. */
const PHRASES = [
  ...lines`
$\mathbf{x}_{i} + \mathbf{y}_{j}$
$a *b* c$
$$\sum_{i} x_{i} \\ \{y\}$$
\(a_1 * b_1\)
\[x^2\]
2*3*4
a*b + c*d
2**8 - 3**2
(a+b)*(c+d)*e
长*宽*高
char *p, **q
f(*args, **kwargs)
(*fp)(int*)
*p or a char*
**/*.ts
*.js and *.css
src/**/test_*_spec.*
SELECT *, count(*)
5* or 4*
f***ing s**t
snake_case_name
__init__
obj.__class__.__name__
_private_name
_WIN32_
_id and class_
[sic](really)
write <em>this</em> or <a href="/x">that</a>
C:\Users\me\.ssh\config
C:\_work\*.txt
\\server\share\$data
\\localhost
..\_build
^\d+\.\d+$
a\.b
\<word\>
[a-z](foo|bar)
[0-9]*[a-z]*
f[x](y)
h[k](/x/)
rules[name](/^a|b$/i)
my_app in dir\_build
a&amp;b for a&b
handlers[name](event.data)
grid[i][j](0)
[&](int x)
https://x.example/_a_/b_c_?q=*d*&copy;e
List<String>
Map<K, List<V>>
<xs:element>
<std::string>
<name>Bob</name>
<item id="1"/>
<?xml version="1.0"?>
<!-- a comment -->
<![CDATA[x]]>
<script>alert(1)</script>
put <script> first and </script> last
use <b> and </b>
the <br> tag
a <div> element
Ann <ann@x.example>
a<b and c>d
&lt;div&gt;
&amp; or &#169;
~5 to ~10
~/a and ~/b
~~old~~
#hashtag
C# and F#
|x| or a || b
`,
  'don`t and can`t',
]

const TEXTS = [
  '$$\nx\n=\ny\n$$',
  'where\n$$\na\n- b\n+ c\n\n# d\n$$',
  '\\[\nx_{1}\n---\ny_{2}\n\\]',
  '\\begin{align}\na &= b \\\\\n* c\n\\end{align}',
  '>= 10',
  '> Run\n>\n>     a  *b*',
  '> 5 years\n< 2 years',
  'She wrote:\n\n> I resign.\n\nI stay.',
  '> ```\n> a  *b*\n> ```',
  '>>> print("*a* <b>c</b>")\n1',
  '$ ls *a* _b_',
  'make \\\n  all',
  'def f():\n    a = 1\n\n    return a',
  '<config>\n  <title>A</title>\n  <b>1</b>\n</config>',
  '<table name="t">\n  <column id="a"/>\n</table>',
  '<script src="a.js"></script>',
  '<div> is a block, and ends at </div>.',
  '- name: a\n  port: 1',
  '5\n+ 3\n- 2\n* 4',
  '+ + -\n- - -\n+\n-',
  'Password:\n********\nRating:\n\n*****\n\n****',
  '| + | - |\n| - | - |',
  'a    b\n1    2',
  '* Terms apply.',
  '1984. A good year',
  '007. Bond',
  '1) a\n1) b',
  '#1 in sales',
  '# of rows: 5',
  '# Setup\nx = 1',
  '## Press #',
  '~~~ News ~~~\n\nToday',
  'Title\n~~~~~\n\nText',
  '[Note]: important',
  '[1]: Smith',
  'As reported [1].\n\n[1]: https://x.example/a "Annual report 2024"\n[2]: https://x.example/b',
]

describe('marks that may be literal stay', () => {
  test.each([...PHRASES, ...TEXTS])('%j', (text) => expect(stripMarkdown(text)).toBe(text))

  const word = fc.constantFrom('the', 'value', 'is', 'über', '42', 'and')
  const phrase = fc.tuple(word, fc.constantFrom(...PHRASES), fc.constantFrom('', ',', '.'))
  const sentence = fc
    .array(phrase, { minLength: 1, maxLength: 6 })
    .map((phrases) => phrases.map(([before, text, after]) => `${before} ${text}${after}`).join(' '))

  test('in any prose', () => {
    const prose = fc.tuple(fc.array(sentence, { minLength: 1, maxLength: 3 }), fc.constantFrom('\n', '\n\n'))
    fc.assert(
      fc.property(prose, ([sentences, gap]) => {
        expect(stripMarkdown(sentences.join(gap))).toBe(sentences.join(gap))
      }),
      { seed: 1, numRuns: 3000 },
    )
  })

  test('while the markup around them goes', () => {
    fc.assert(
      fc.property(sentence, (text) => {
        expect(stripMarkdown(`## Title\n\n**Note:** ${text} [more](/more)`)).toBe(`Title\n\nNote: ${text} more`)
      }),
      { seed: 2, numRuns: 1000 },
    )
  })

  test('between any letters and digits', () => {
    const operand = fc.stringMatching(/^[a-z\d]{1,4}$/)
    const mark = fc.constantFrom('*', '**', '_', '__', '~', '~~', '\\', '\\.', '`', '$', '#', '|', '&', '[i](x)', '<T>')
    const expression = fc.tuple(operand, fc.array(fc.tuple(mark, operand))).map((parts) => parts.flat(2).join(''))
    fc.assert(
      fc.property(fc.array(expression), (expressions) => {
        expect(stripMarkdown(expressions.join(' '))).toBe(expressions.join(' '))
      }),
      { seed: 3, numRuns: 1000 },
    )
  })
})

describe('a chunk of a page', () => {
  const code = '    # Add\n>>> a = *b*\n\n# Print\n  - [c](/d)'

  test.each([
    ['begins in code', `${code}\n\`\`\`\n\n**Next**`, `${code}\n\nNext`],
    ['begins and ends in code', `${code}\n\`\`\`\n\n**Next**\n\n\`\`\`\n${code}`, `${code}\n\nNext\n\n${code}`],
    ['begins in code, with more after', `${code}\n\`\`\`\n*Or*\n\`\`\`py\nx\n\`\`\``, `${code}\n\nOr\n\nx`],
    ['shows a fence in its first code', '```\n```js\n```', '```js'],
    ['ends in code', `**Run**\n\n\`\`\`\n${code}`, `Run\n\n${code}`],
    ['has code on one side or the other', '*a*\n```\n*b*', '*a*\n```\n*b*'],
  ])('that %s keeps the code', (_, markdown, text) => expect(stripMarkdown(markdown)).toBe(text))

  test('keeps the fence that closes its first code, if fences are kept', () => {
    expect(stripMarkdown('  x\n```\n\n*a*', { fences: 'keep' })).toBe('  x\n```\n\na')
  })
})
