const warned = new Set<string>()

export const warn = (message: string): void => console.error(`sluice-gateway: ${message}`)

export function warnOnce(message: string): void {
  if (!warned.has(message)) warn(message)
  warned.add(message)
}
