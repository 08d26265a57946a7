export async function openInBrowser(address: string): Promise<void> {
  const {default: open} = await import('open')
  const giveUp = () => process.stderr.write('No browser would open. Paste the address into yours.\n')
  await open(address).then((opener) => opener.on('error', giveUp), giveUp)
}
