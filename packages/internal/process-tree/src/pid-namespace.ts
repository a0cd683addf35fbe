import { statSync } from 'node:fs'

/** A sandbox on Linux may share the user's files, and yet number its processes in its own way. 0 on other systems. */
export function ownPidNamespace(): number {
  try {
    return statSync('/proc/self/ns/pid').ino
  } catch {
    return 0
  }
}
