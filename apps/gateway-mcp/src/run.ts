/** Runs this process as `sluice-gateway`, with its arguments, and ends it. */
export async function runGateway(): Promise<void> {
  const { main } = await import('./main.js')
  const code = await main()
  process.stdout.write('', () => process.exit(code))
}
