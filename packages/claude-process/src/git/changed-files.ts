export interface ChangedFile {
  /** From `cwd`, with forward slashes. */
  path: string
  status: 'added' | 'deleted' | 'modified'
  /** Lines. A binary file has none, nor has one whose earlier contents are not known. */
  added?: number
  removed?: number
  /** A rule forbids reading it, so it is left out of the diff. */
  denied?: true
}

const STATUSES: Record<string, ChangedFile['status']> = { A: 'added', D: 'deleted' }

/** `--raw` gives two fields for each file, its status and its path. `--numstat` then gives one, with the lines. */
export function parseFiles(output: string): ChangedFile[] {
  const fields = output.split('\0').slice(0, -1)
  const statuses = new Map<string | undefined, ChangedFile['status'] | undefined>()
  let at = 0
  for (; fields[at]?.startsWith(':'); at += 2) statuses.set(fields[at + 1], STATUSES[fields[at]?.at(-1) ?? ''])
  return fields.slice(at).map((numstat) => {
    const [added, removed, ...name] = numstat.split('\t')
    const path = name.join('\t')
    const lines = added !== '-' && { added: Number(added), removed: Number(removed) }
    return { path, status: statuses.get(path) ?? 'modified', ...lines }
  })
}
