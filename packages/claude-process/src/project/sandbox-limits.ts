import { isAbsolute, join } from 'node:path'
import { type ClaudeSettings, sandboxSchema } from './settings-files.js'

type Sandbox = NonNullable<ClaudeSettings['sandbox']>

interface SandboxSources {
  /** Those of a folder that is not trusted. */
  untrusted: Sandbox[]
  /** What the caller gave for this session. */
  given: unknown
  users: Sandbox | undefined
  /** Where the untrusted settings' relative paths start. */
  folders: string[]
}

/**
 * The given sandbox, with every limit that the untrusted settings put on a command. Nothing that loosens it is taken:
 * no allowed path, domain or socket, no excluded command, and no program of the folder's choosing.
 */
export function withSandboxLimits({ untrusted, given, users, folders }: SandboxSources): Sandbox {
  const own = sandboxSchema.parse(given ?? {})
  const anchored = (path: string): string[] =>
    isAbsolute(path) || path.startsWith('~') ? [path] : folders.map((folder) => join(folder, path))
  const paths = (key: 'denyRead' | 'denyWrite'): string[] => [
    ...own.filesystem[key],
    ...untrusted.flatMap(({ filesystem }) => filesystem[key]).flatMap(anchored),
  ]
  const deniedDomains = [own, ...untrusted].flatMap(({ network }) => network.deniedDomains)
  // A masked credential is put back into requests to hosts that the folder names, so it is denied instead.
  const files = untrusted.flatMap(({ credentials }) => credentials.files).flatMap(({ path }) => anchored(path))
  const variables = untrusted.flatMap(({ credentials }) => credentials.envVars)

  const sandbox: Sandbox = {
    ...own,
    filesystem: { ...own.filesystem, denyRead: paths('denyRead'), denyWrite: paths('denyWrite') },
    network: { ...own.network, deniedDomains },
    credentials: {
      ...own.credentials,
      files: [...own.credentials.files, ...files.map((path) => ({ path, mode: 'deny' }))],
      envVars: [...own.credentials.envVars, ...variables.map(({ name }) => ({ name, mode: 'deny' }))],
    },
  }
  if (untrusted.some(({ failIfUnavailable }) => failIfUnavailable)) sandbox.failIfUnavailable = true
  if (untrusted.some((found) => found.allowUnsandboxedCommands === false)) sandbox.allowUnsandboxedCommands = false
  if (untrusted.some((found) => found.autoAllowBashIfSandboxed === false)) sandbox.autoAllowBashIfSandboxed = false
  if (untrusted.some(({ enabled }) => enabled) && !(own.enabled ?? users?.enabled)) {
    sandbox.enabled = true
    // A sandboxed command may run unasked, and a folder must not gain that by turning the sandbox on.
    sandbox.autoAllowBashIfSandboxed = false
  }
  return sandbox
}
