import {proxy, type Remote, wrap} from 'comlink'
import {changesBetween} from './changes.js'
import type {Stage} from './frame/stage.js'
import type {FrameHost, Shown, View} from './types.js'

/**
 * A frame that shows views with one shell. Its sandbox keeps the book from the page around it, and lets Chromium lay
 * the book out in another process.
 */
export class BookFrame {
  private constructor(
    readonly element: HTMLIFrameElement,
    readonly stage: Remote<Stage>,
    /** What it shows. */
    public view: View
  ) {}

  /** The frame stays out of sight until `reveal`. */
  static async open(parent: HTMLElement, script: string, host: FrameHost, view: View): Promise<BookFrame> {
    const element = document.createElement('iframe')
    element.setAttribute('sandbox', 'allow-scripts')
    element.style.cssText = 'position:absolute;inset:0;width:100%;height:100%;border:0;color-scheme:light;opacity:0'
    element.style.zoom = String(screenPixel(parent))
    Object.assign(element, {title: 'The book', inert: true, srcdoc: `<!doctype html><script>${script}</script>`})
    await new Promise((resolve) => parent.appendChild(element).addEventListener('load', resolve, {once: true}))

    const {port1, port2} = new MessageChannel()
    element.contentWindow?.postMessage('', '*', [port2])
    const frame = new BookFrame(element, wrap<Stage>(port1), {...view, sections: []})
    await frame.stage.open(frame.view, proxy(host))
    return frame
  }

  async show(view: View): Promise<Shown> {
    const changes = changesBetween(this.view, view)
    this.view = view
    return this.stage.show(changes)
  }

  async arrange(scale: number, isFacing: boolean): Promise<void> {
    const {style, parentElement} = this.element
    // A browser rounds borders and lines of text to the screen's pixels, so pages would break at other places than the
    // PDF's on a dense screen. They are laid out with one CSS pixel to each of the screen's, and magnified afterwards.
    style.zoom = String(this.view.edition === 'web' ? scale : screenPixel(parentElement ?? document.body))
    await this.stage.arrange({magnification: scale * devicePixelRatio, pixelRatio: devicePixelRatio, isFacing})
  }

  reveal(): void {
    this.element.inert = false
    this.element.style.opacity = ''
  }
}

// In CSS pixels. `devicePixelRatio` would mislead where a screen is emulated, but the thinnest border is always one.
function screenPixel(parent: HTMLElement): number {
  const probe = parent.appendChild(document.createElement('div'))
  probe.style.borderTop = '0.01px solid'
  const width = Number.parseFloat(getComputedStyle(probe).borderTopWidth)
  probe.remove()
  // The width is rounded to six places. A hair too little would take a whole pixel off every border.
  return width === 1 ? 1 : width + 1e-6
}
