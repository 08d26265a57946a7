import type {Node, Root} from 'hast'
import type {Root as Markdown} from 'mdast'
import rehypeStringify from 'rehype-stringify'
import {type PluggableList, type Plugin, type Processor, unified} from 'unified'
import {readHeadingIds} from '../dialects/heading-ids.js'
import {remarkParseBook} from '../markdown/plugin.js'
import {directiveNames} from '../remark/directives/index.js'
import {shapeArt} from './art/shape.js'
import {makeBlocks} from './assemble/blocks.js'
import {placeFootnotes} from './assemble/footnotes.js'
import {revealPlayable} from './assemble/play.js'
import {setType} from './assemble/typography.js'
import {embedImages} from './assets/images.js'
import type {ChapterFile} from './chapter-file.js'
import {reportHiddenText} from './safety/hidden-text.js'
import {sanitize} from './safety/sanitize.js'
import {gatherStyles} from './safety/styles.js'
import {markdownToHast} from './to-hast.js'

/** Only a program can give these. A book cannot name a plugin. */
export interface PluginOptions {
  /** They run on each chapter as it was typed, before its directives are expanded. */
  remarkPlugins?: PluggableList
  /** They run on each chapter once the author's HTML has been cleaned, so what they add is trusted. */
  rehypePlugins?: PluggableList
  /** Awaited between short stretches of the work, so that other work can go on. It may throw, to give up. */
  pause?(): Promise<void>
}

export interface Pipeline {
  markdown: Processor<Markdown, Markdown, Markdown>
  html: Processor<undefined, Markdown, Root, Root, string>
}

/**
 * Every step that a chapter goes through, in order. Two stages need all the chapters at once: `readBook` expands the
 * directives between the halves, and `assembleBook` adds ids, links and contents before anything is stringified.
 */
export function bookPipeline({remarkPlugins = [], rehypePlugins = [], pause}: PluginOptions): Pipeline {
  /** One of our own steps as a plugin. */
  function step<Tree extends Node>(change: (tree: Tree, file: ChapterFile) => unknown): Plugin {
    return () => async (tree, file) => {
      await pause?.()
      return change(tree as Tree, file as ChapterFile) as Promise<Tree | undefined>
    }
  }

  // unified cannot tell from a list of plugins which tree goes in and which comes out.
  return {
    markdown: unified().use(remarkParseBook, directiveNames).use(step(readHeadingIds)).use(remarkPlugins),
    html: unified()
      .use(step(placeFootnotes))
      .use(step(markdownToHast))
      .use(step(parseHtml))
      .use(step<Root>((tree, {place}) => sanitize(tree, place)))
      .use(step(revealPlayable))
      .use(rehypePlugins)
      .use(step(gatherStyles))
      .use(step(reportHiddenText))
      .use(step<Root>((tree, {place}) => embedImages(tree, place)))
      .use(step(shapeArt))
      .use(step<Root>((tree, {book}) => setType(tree, book.language)))
      .use(step(makeBlocks))
      .use(rehypeStringify)
  } as unknown as Pipeline
}

// An HTML parser is slow to load and to run, and most chapters have no HTML.
async function parseHtml(tree: Root, {source, place}: ChapterFile): Promise<Root> {
  if (!/<[a-z/!?]/i.test(source)) return tree
  const {parseRawHtml} = await import('./safety/raw-html.js')
  return parseRawHtml(tree, place.report)
}
