import type {RootContent} from 'mdast'
import {drawChart} from '../charts/chart.js'
import type {Chart} from '../charts/draw/svg.js'
import {standaloneSvg} from '../charts/standalone.js'
import type {ChartType} from '../charts/types.js'
import {takesAreaRule} from '../model/unit.js'
import {chartNodes} from '../remark/directives/chart.js'
import {box, heading, labelled} from '../remark/nodes.js'
import {areaRuleInBrief} from '../wording/unit/traits.js'
import {Assets} from './assets/assets.js'
import {fontsFor} from './assets/fonts.js'
import {loadTheme} from './assets/theme.js'
import type {Book} from './book.js'
import {assembleBook} from './load.js'
import type {Manuscript} from './read.js'

/** In a drawing's own pixels: what a page holds, and what the screen's title takes. */
const pageHeights: Record<string, number> = {letter: 927, a4: 1025, a5: 660}
const titleHeight = 45

/** A game master's screen: the chart and the rules behind it, as a short book in the theme of the one that it is from. */
export function screenBook(manuscript: Manuscript, type: ChartType, chart: Chart): Promise<Book> {
  const drawings = drawChart(type, type === 'matrix' ? overWholePages(chart, manuscript) : {...chart, wide: false})
  const children = [
    heading(1, 'mb-screen-title', manuscript.settings.values.title ?? 'Game Master’s Screen'),
    ...chartNodes(drawings, true)
  ]
  if (type !== 'duel') children.push(box('aside', 'mb-note mb-screen-rules mb-wide mb-pin', rulesInBrief(chart)))
  const chapters = manuscript.chapters
    .slice(0, 1)
    .map((chapter) => ({...chapter, source: '', tree: {type: 'root' as const, children}}))
  return assembleBook({...manuscript, chapters})
}

/** The chart as one SVG file, with the theme's colours written out, since few editors know CSS properties. */
export async function screenSvg(manuscript: Manuscript, type: ChartType, chart: Chart) {
  const assets = new Assets(manuscript.host, manuscript.folder, manuscript.readText)
  const theme = (await loadTheme(manuscript, assets)).join('\n')
  const [ink, muted, accent, rule, trim, paper] = ['ink', 'muted', 'accent', 'rule', 'trim', 'paper'].map(
    (name) =>
      [...theme.matchAll(new RegExp(String.raw`--mb-${name}:\s{0,9}([#\w][\w(),.%/ ]{2,60})[;}]`, 'g'))].at(-1)?.[1]
  )
  const css = [
    `svg{font-family:"Source Sans 3","Musterbook Symbols",sans-serif;fill:${ink};text-rendering:geometricPrecision}`,
    `.mb-muted{fill:${muted}}.mb-accent{fill:${accent}}.mb-shade{fill:${rule}}.mb-reverse{fill:${paper}}`,
    `.mb-line,.mb-dashes,.mb-hollow,.mb-rule,.mb-grid,.mb-reverse-line{fill:none;stroke:${ink}}`,
    `.mb-dashes{stroke-dasharray:3 2}.mb-hollow{stroke-width:.6}.mb-rule,.mb-grid{stroke:${trim}}.mb-grid{stroke-opacity:.6;stroke-width:.4}`,
    `.mb-reverse-line{stroke:${paper}}.mb-area{fill:${rule};fill-opacity:.16;stroke:${rule}}`
  ].join('')
  const drawings = drawChart(type, chart)
  return standaloneSvg(drawings, manuscript.library.catalogues.notice, async (text) => {
    const fonts = await fontsFor(manuscript.host, text, css, {hasCode: false, ownFonts: []})
    const upright = fonts.css.split('\n').filter((face) => !face.includes('font-style:italic'))
    return upright.join('') + css
  })
}

function overWholePages(chart: Chart, {library}: Manuscript): Chart {
  const later = pageHeights[library.settings.paper ?? 'letter'] ?? chart.page.height
  return {...chart, wide: true, wholePages: {first: later - titleHeight, later}}
}

function rulesInBrief({units}: Chart): RootContent[] {
  const byArea = units.find(takesAreaRule)
  const bySave = units.find(({area}) => area === 'save')
  const area = byArea && [
    labelled('The Area Rule.', `An area effect allows a platoon no save. ${areaRuleInBrief(byArea.houseRules)}`),
    labelled(
      'Bloodied.',
      'At half its hit points or fewer, a platoon deals half damage and resists area damage. Resistance halves the damage once, whatever its sources, and then vulnerability doubles it.'
    )
  ]
  const save = bySave && [
    labelled(
      'Mobs.',
      `A mob saves as one creature, against the effect’s own dice. Mass Resistance stops most conditions from an effect that takes in fewer than ${bySave.houseRules.massResistance} creatures or squares.`
    )
  ]
  return [...(area ?? []), ...(save ?? [])]
}
