import {pictureOrigin} from '../../book/address.js'

/** Matches `https://pictures.invalid/1ur0zro-1s`, which is how a book names one of its pictures. */
const pictureAddress = new RegExp(`${pictureOrigin}/[\\w-]+`, 'g')

/** A sandboxed frame can load only what it has made itself. So it asks for each picture, once, and gives it an address. */
export class LocalPictures {
  private readonly addresses = new Map<string, Promise<string>>()

  constructor(private readonly ask: (address: string) => Promise<Blob>) {}

  /** Points the references in some HTML at this frame's own copies. */
  async link(text: string): Promise<string> {
    const named = [...new Set(text.match(pictureAddress))]
    if (named.length === 0) return text
    const local = new Map(await Promise.all(named.map(async (address) => [address, await this.copy(address)] as const)))
    return text.replace(pictureAddress, (address) => local.get(address) ?? address)
  }

  private copy(address: string): Promise<string> {
    // What only looks like a picture's address stays as it was typed.
    const local = this.addresses.get(address) ?? this.ask(address).then(URL.createObjectURL, () => address)
    this.addresses.set(address, local)
    return local
  }
}
