// Every address in a release comes from one setting. Without it, a release holds none.

export interface Repository {
  /** `https://github.com/OWNER/NAME` */
  url: string
  owner: string
}

/** As people copy it: from the browser, or from the clone button. */
const GITHUB_ADDRESS = /^https:\/\/github\.com\/(?<owner>[\w-]+)\/(?<name>[\w.-]+?)(?:\.git)?\/?$/

export function readRepository(env: NodeJS.ProcessEnv): Repository | undefined {
  const address = env.SLUICE_REPOSITORY?.trim()
  if (!address) return undefined
  const { owner, name } = GITHUB_ADDRESS.exec(address)?.groups ?? {}
  if (!owner) throw new Error(`SLUICE_REPOSITORY must look like https://github.com/OWNER/NAME, not "${address}".`)
  return { url: `https://github.com/${owner}/${name}`, owner }
}

/** The page of a file, by its path from the root. */
export const pageOf = ({ url }: Repository, path: string): string => `${url}/blob/HEAD/${path}`
