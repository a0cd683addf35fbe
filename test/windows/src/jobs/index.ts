/** Each job is a file of `node:test` tests, since vitest's native parts are installed for the host alone. */
export const JOBS = {
  servers: () => import('./servers.js'),
  'stranger-folder': () => import('./stranger-folder.js'),
  'clean-up': () => import('./clean-up.js'),
  cli: () => import('./cli.js'),
  log: () => import('./log.js'),
  delegate: () => import('./delegate.js'),
  init: () => import('./init.js'),
  controller: () => import('./controller.js'),
}
