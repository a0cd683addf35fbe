import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'

export interface Sandbox {
  root: string
  home: string
  /** An empty folder to work in. */
  project: string
  /** Built from nothing. Pass it whole: with execa, also `extendEnv: false`. */
  env: Record<string, string>
  /** Writes text, or anything else as JSON, at a path below `root`, and returns the full path. */
  write(path: string, content: unknown): string
  remove(): void
}

/** A throw-away home, so that nothing under test can see the real user's files, keys or agent CLIs. */
export function createSandbox(): Sandbox {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), 'sluice-')))
  const folder = (name: string): string => {
    mkdirSync(join(root, name), { recursive: true })
    return join(root, name)
  }
  const home = folder('home')
  const temp = folder('tmp')
  return {
    root,
    home,
    project: folder('project'),
    env: {
      HOME: home,
      TMPDIR: temp,
      CLAUDE_CONFIG_DIR: join(home, '.claude'),
      ...(process.platform === 'win32' ? windowsEnv(folder('bin'), home, temp) : posixEnv(folder('bin'))),
    },
    write(path, content) {
      folder(dirname(path))
      // `bin/node` is a link to the real Node, which must never be written through.
      if (path === 'bin/node') rmSync(join(root, path), { force: true })
      writeFileSync(join(root, path), typeof content === 'string' ? content : JSON.stringify(content))
      return join(root, path)
    },
    remove: () => removeFolder(root),
  }
}

/** A process that is just ending may still add a file. `maxRetries` alone never looks for new files. */
function removeFolder(folder: string, triesLeft = 10): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  } catch (error) {
    if (triesLeft === 0) throw error
    removeFolder(folder, triesLeft - 1)
  }
}

/** Node's own folder stays off the PATH: globally installed agent CLIs live there. */
function posixEnv(bin: string): Record<string, string> {
  symlinkSync(process.execPath, join(bin, 'node'))
  return { PATH: [bin, '/usr/bin', '/bin'].join(delimiter), LANG: 'C.UTF-8' }
}

function windowsEnv(bin: string, home: string, temp: string): Record<string, string> {
  const SystemRoot = process.env.SystemRoot ?? 'C:\\Windows'
  const gitFolder = (process.env.PATH ?? '').split(delimiter).filter((folder) => /\\Git\\cmd\\?$/i.test(folder))
  return {
    SystemRoot,
    PATH: [bin, dirname(process.execPath), join(SystemRoot, 'System32'), ...gitFolder].join(delimiter),
    USERPROFILE: home,
    APPDATA: join(home, 'AppData', 'Roaming'),
    LOCALAPPDATA: join(home, 'AppData', 'Local'),
    TEMP: temp,
  }
}
