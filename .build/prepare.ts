// `npm install git+…` clones the repository, installs the root's tools and runs this. npm cannot read the workspace,
// so the pinned pnpm installs what the apps need and builds them. Under pnpm, and for `npm link` in a
// checkout that pnpm has installed, there is nothing to do.
import { execSync } from 'node:child_process'
import { existsSync, rmSync } from 'node:fs'
import manifest from '../package.json' with { type: 'json' }

if (process.env.npm_execpath?.endsWith('npm-cli.js') && !existsSync('node_modules/.pnpm')) {
  // npm's settings for the outer install, such as --global, are not meant for this one.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(global|prefix|user_agent)/i.test(name)),
  )
  const pnpm = (command: string): unknown =>
    execSync(`npx -y ${manifest.packageManager} --config.verify-deps-before-run=false ${command}`, {
      stdio: 'inherit',
      env,
    })
  rmSync('node_modules', { recursive: true, force: true })
  pnpm('install --frozen-lockfile --ignore-scripts --filter sluice --filter "./{packages,packages/internal,apps}/*"')
  pnpm('--filter "./apps/*" build')
}
