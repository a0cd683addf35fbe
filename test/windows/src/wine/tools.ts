import { execa } from 'execa'

export const C_COMPILER = 'x86_64-w64-mingw32-gcc'

const HOW_TO_INSTALL = {
  wine: 'apt-get install --no-install-recommends wine wine64 wine64-preloader',
  [C_COMPILER]: 'apt-get install --no-install-recommends gcc-mingw-w64-x86-64-win32',
  micromamba: 'see https://mamba.readthedocs.io (it fetches Node for Windows from conda-forge)',
}

export async function requireTools(): Promise<void> {
  const missing: string[] = []
  for (const [tool, how] of Object.entries(HOW_TO_INSTALL)) {
    const { failed } = await execa(tool, ['--version'], { reject: false })
    if (failed) missing.push(`  ${tool}: ${how}`)
  }
  if (missing.length > 0) throw new Error(['Install what is missing. On Debian:', ...missing].join('\n'))
}
