import { closeSync, cpSync, existsSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { repositoryRoot } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { C_COMPILER, requireTools } from './tools.js'

export interface Wine {
  /** Prints the job's report, and says whether it passed. */
  run(job: string): Promise<boolean>
  stop(): Promise<void>
}

/** Paths below `C:`. They have spaces, as on most Windows machines. */
const NODE_FOLDER = 'Program Files/nodejs'
const CHECKOUT = 'My Projects/sluice'
const POWERSHELL = 'windows/system32/WindowsPowerShell/v1.0/powershell.exe'

const BUILT = ['apps/cli', 'apps/controller-mcp', 'apps/gateway-mcp', 'test/kit', 'test/windows']
const GEMINI = 'test/kit/node_modules/@google/gemini-cli'
const JOB_TIMEOUT_MS = 15 * 60_000

/** A Windows of its own with Node and the built bins, in `keptFolder` or else in a temporary one. */
export async function startWine(keptFolder: string | undefined): Promise<Wine> {
  await requireTools()
  const folder = keptFolder ? resolve(keptFolder) : mkdtempSync(join(tmpdir(), 'sluice-wine-'))
  const drive = join(folder, 'prefix', 'drive_c')
  const env = {
    PATH: process.env.PATH,
    HOME: join(folder, 'home'),
    LANG: 'C.UTF-8',
    WINEPREFIX: join(folder, 'prefix'),
    WINEDEBUG: '-all',
    // Wine would offer to download .NET and a browser engine, and write menu entries.
    WINEDLLOVERRIDES: 'mscoree=;mshtml=;winemenubuilder.exe=d',
  }
  mkdirSync(env.HOME, { recursive: true })
  const inWine = execa({ env, extendEnv: false, cwd: folder, stdio: 'ignore' })

  async function stop(): Promise<void> {
    await inWine('wineserver', ['--kill'], { reject: false })
    await inWine('wineserver', ['--wait'])
    if (!keptFolder) rmSync(folder, { recursive: true, force: true })
  }

  async function run(job: string): Promise<boolean> {
    const [node, script] = [`C:/${NODE_FOLDER}/node.exe`, `C:/${CHECKOUT}/test/windows/dist/run-job.js`]
    // Node for Windows cannot open a Unix pipe, but it can write to a file.
    const reportFile = join(folder, 'report.txt')
    const report = openSync(reportFile, 'w')
    const options = {
      cwd: drive,
      stdio: ['ignore', report as 1, report as 2],
      timeout: JOB_TIMEOUT_MS,
      reject: false,
    } as const
    const { failed } = await inWine('wine', [node, '--test-reporter=spec', script, job], options)
    closeSync(report)
    console.log(
      readFileSync(reportFile, 'utf8')
        .replace(/^ℹ .*\n/gm, '')
        .trimEnd(),
    )
    return !failed
  }

  try {
    if (!existsSync(join(drive, NODE_FOLDER, 'node.exe'))) {
      console.log(`Setting Wine up in ${folder}`)
      await inWine('wine', ['wineboot', '--init'])
      await inWine('wine', ['winecfg', '-v', 'win10'])
      await inWine('wineserver', ['--wait'])
      await installNode(folder, join(drive, NODE_FOLDER))
    }
    await copyBuild(drive)
  } catch (error) {
    await stop()
    throw error
  }
  return { run, stop }
}

async function installNode(folder: string, target: string): Promise<void> {
  const download = join(folder, 'node')
  const source = ['--platform=win-64', '--override-channels', '--channel=conda-forge', 'nodejs=22']
  await execa('micromamba', ['create', '--yes', `--prefix=${download}`, ...source])
  cpSync(download, target, { recursive: true })
}

async function copyBuild(drive: string): Promise<void> {
  const checkout = join(drive, CHECKOUT)
  rmSync(checkout, { recursive: true, force: true })
  const built = BUILT.flatMap((workspace) => [`${workspace}/dist`, `${workspace}/package.json`])
  for (const path of [...built, `${GEMINI}/bundle`, `${GEMINI}/package.json`]) {
    cpSync(join(repositoryRoot, path), join(checkout, path), { recursive: true })
  }
  const source = join(repositoryRoot, 'test/windows/src/wine/powershell.c')
  await execa(C_COMPILER, [source, '-o', join(drive, POWERSHELL)])
}
