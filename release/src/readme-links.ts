import { posix } from 'node:path'
import { pageOf, type Repository } from './repository.js'

/** Code comes first in the pattern, so that what only looks like a link inside it is passed over. */
const CODE_OR_RELATIVE_LINK = /^```.*?^```|`[^`\n]*`|\[([^\]]*)\]\((?![a-z]+:|#)([^)\s]+)\)/gms

/** On npm a README stands alone. Its links lead to the repository or, without an address, name the file there. */
export function withPublicLinks(readme: string, folder: string, repository: Repository | undefined): string {
  return readme.replace(CODE_OR_RELATIVE_LINK, (whole: string, label?: string, target?: string): string => {
    if (target === undefined) return whole
    const path = posix.join(folder, target)
    return repository ? `[${label}](${pageOf(repository, path)})` : `${label} (\`${path}\` in the repository)`
  })
}
