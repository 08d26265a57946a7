import {say} from './diagnostics.js'

export async function openInBrowser(address: string): Promise<void> {
  const {default: open} = await import('open')
  const giveUp = () => say('No browser would open. Paste the address into yours.')
  await open(address).then((opener) => opener.on('error', giveUp), giveUp)
}
