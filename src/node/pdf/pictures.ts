import {pictureOrigin} from '../../book/address.js'
import type {Picture} from '../../book/host.js'
import type {Session} from '../browser/connect.js'

/** Gives a tab each picture when it asks, and so once, however often its pages show it. */
export async function answerPictures(session: Session, pictures: Map<string, Picture>): Promise<void> {
  if (pictures.size === 0) return
  // One at a time, so that a hundred photographs are not all in the pipe at once.
  let queue: Promise<unknown> = Promise.resolve()
  async function answer(requestId: string, picture: Picture | undefined) {
    if (!picture) return session.send('Fetch.failRequest', {requestId, errorReason: 'Failed'})
    const responseHeaders = [{name: 'Content-Type', value: picture.type}]
    const body = Buffer.from(picture.bytes).toString('base64')
    return session.send('Fetch.fulfillRequest', {requestId, responseCode: 200, responseHeaders, body})
  }
  session.on('Fetch.requestPaused', ({requestId, request}) => {
    // A tab that has gone needs no answer, and printing reports why it went.
    queue = queue.then(() => answer(requestId, pictures.get(request.url))).catch(() => {})
  })
  await session.send('Fetch.enable', {patterns: [{urlPattern: `${pictureOrigin}/*`}]})
}
