import { expect, test } from 'vitest'
import { command } from '../../src/commands/init.js'
import { flagsOf } from '../../src/flags.js'
import { commandHelp, overview } from '../../src/help.js'
import { Output } from '../../src/shell/output.js'
import { wrap } from '../../src/shell/wrap.js'

test('lines hang under their label, keep their indentation, and leave a long path whole', () => {
  const path = `/${'x'.repeat(40)}`
  expect(wrap('\x1b[1mnote\x1b[22m ', `one two three four five six seven\n  in ${path}`, 30).split('\n')).toEqual([
    '\x1b[1mnote\x1b[22m one two three four five',
    '     six seven',
    '       in',
    `       ${path}`,
  ])
})

test('help fits a terminal, and a pipe gets the same words unbroken', () => {
  const help = [overview(), '\n', commandHelp('init', command, flagsOf(command, false))]
  const [onTerminal, piped] = [true, false].map((stdout) =>
    new Output({ tty: { stdout }, env: { NO_COLOR: '1' }, columns: 60 }).render(help),
  )
  expect(onTerminal.split('\n').filter((line) => line.length > 60)).toEqual([])
  expect(piped).toMatch(/claude-code, .* all\n/)
  expect(onTerminal.split(/\s+/)).toEqual(piped.split(/\s+/))
})
