import fc from 'fast-check'
import {curlyMonster, quotedMonster, statLines} from './support.js'

const marks = String.raw`{{ }} { } {{note {{monster {{wide {{toc {{frontCover}} {{quote {{footnote {wide} {color:red} {#id} \page \column : :: ::: :-: > ___ --- # ## | || ^| |-| ^ * ** *** - <div> </div> <table> </table> <style> </style> <!-- --> <br> [a]: $[a] $[a+1] $[b](x) [[ ]] ![[a.png]] [!note] %% == ![](a.png) [x](#p2) [ ] " = word name: ac: monster:`
const pieces = [...marks.split(' '), '```', '```statblock', '```metadata', '`', "<div class='wide'>", ...statLines]

export const anyBrew = fc
  .array(
    fc.tuple(fc.constantFrom(...pieces, curlyMonster, quotedMonster), fc.constantFrom('\n', '\n', '\n\n', ' ', '')),
    {
      maxLength: 40,
      size: 'max'
    }
  )
  .map((parts) => `${parts.flat().join('')}\n\\page\n`)

const leaf = fc.constantFrom(
  'W W',
  '## W',
  '# W',
  '##### W',
  '- W\n- W',
  '**W** :: W',
  '***W. *** W',
  'W {{pen,color:red W}} W^W^',
  '| W | W |\n|--|--|\n| W | W |',
  '| W ||\n| W | W |\n|--|--|\n| W | W |',
  '### W\n{color:red}',
  'W\n:\nW',
  'W\n\\column\nW',
  'W\n<!-- hidden -->\nW',
  '[[Page|W]]',
  `${curlyMonster.replace('ignores', 'W')}`,
  `${quotedMonster.replace('ignores', 'W')}\n`
)
const wrappers = ['note', 'descriptive', 'wide', 'quote', 'classTable,frame', 'spellList', 'artist', 'own,color:red']
const {blocks} = fc.letrec((tie) => ({
  blocks: fc.array(tie('block'), {minLength: 1, maxLength: 3}).map((list) => list.join('\n\n')),
  block: fc.oneof(
    {maxDepth: 3},
    leaf,
    leaf,
    fc.tuple(fc.constantFrom(...wrappers), tie('blocks')).map(([name, text]) => `{{${name}\n${text}\n}}`),
    fc
      .tuple(fc.constantFrom('wide', 'descriptive'), tie('blocks'))
      .map(([name, text]) => `<div class='${name}'>\n${text}\n</div>`),
    tie('blocks').map((text) => text.replace(/^/gm, '> '))
  )
}))

/** Pages of well-formed blocks, in which each word is different. */
export const wordyBrew = fc.array(blocks, {minLength: 1, maxLength: 3}).map((pages) => {
  let count = 0
  return `{{color:navy W}} [[Page|W]]\n\n${pages.join('\n\\page\n')}`.replace(/\bW\b/g, () => `word${count++}`)
})

const fence = '```'
// One piece to a line, with `¶` for a line break inside it.
const piecesOf = (list) => list.split('\n').map((piece) => piece.replaceAll('¶', '\n'))

const prose = piecesOf(`W W
W*2 plus W*3 W
Meet W at <time> W <a weapon> W
W <name W> W <table> W
[W]: W!
[Goblin]: W
1. W¶5. W¶12. W
W at 6:45, 3:1 W :smile: W
W $5 [W] (W) 100% W
W {W} {a, W} W
a < W > b & W
~~~ W ~~~
W :abbr[W]{title=x} W
W -- W "W" W's`)

const markdown = piecesOf(`# W
## W
##### W
W¶===
- W¶  - W¶- [ ] W
> W¶W
| W | W |¶|--|--|¶| W | W | W |
${fence}¶W¶${fence}
${fence}js¶W
    W
*W* **W** \`W\` [W](https://example.com)
W[^a]¶¶[^a]: W
[^b]: W
---
:::note[W]¶W¶:::
:::read-aloud¶W¶:::
:::wide¶W¶:::
::page
::column
::unknown[W]`)

const html = piecesOf(`<!-- W
W <!-- W
<!-- W ->
<!- W
<!-- hidden -->
W <b>W
<i>W
W </b> W
<div>W
<div class="a>W
<div W
</div>
<span style="color:navy>W</span>
<table><tr><td>W
<table>¶<tr><td>W</td></tr>¶W¶</table>
<td>W</td>
<ul><li>W
<h2>W
<p>W
<a href="https://example.com">W
<style>W
<style>b { color: navy }</style>
<script>W
<textarea>W
<pre>W
<title>W
<svg>W
<select><option>W</select>
<center>W
<? W
<![CDATA[ W
<details><summary>W</summary>¶¶W¶¶</details>
<details>W
<div style="display:none">W</div>
<div style="height:1em;overflow:auto">W<br>W<br>W</div>
<div hidden>W</div>`)

const older = piecesOf(`\\page
\\pagebreakNum
\\columnbreak
> #### W¶> W
___¶- **W:** W¶- **W:** W
<div class='descriptive'>¶W¶</div>
<div class='wide'>¶W
<div class='classTable'>¶##### W¶|W||W|¶|-|-|-|¶|W||W|¶</div>
<div class='footnote'>W</div>
<div style='position:absolute;top:300px;left:90px'>W</div>
${quotedMonster.replace('ignores', 'W').replaceAll('\n', '¶')}`)

const curly = piecesOf(`\\page
\\column
:
{{note¶W¶}}
{{note¶W
{{wide¶W
}}
{{color:orange W}} W
{{quote¶W¶{{attribution W}}¶}}
{{footnote W}}
{{watermark W}}
{{position:absolute,top:400px,left:200px W}}
{{imageMaskEdge1,--offset:0¶![](a.png)¶W¶}}
{{artist,top:0¶##### W¶W¶}}
{{classTable,frame¶##### W¶| W | W ||¶| ^| W | W |¶|-|-|-|¶| W | W | W |¶W¶}}
{{spellList¶##### W¶- W¶}}
{{partCover}}
**W** :: W
:-: W
W^W^ :df_d20: W
W¶{color:navy}
${curlyMonster.replace('ignores', 'W').replaceAll('\n', '¶')}`)

const obsidian = piecesOf(`[[W]] [[Page|W]]
> [!note] W¶> W
> [!infobox]¶> # W¶> W | W¶> -|-¶> W | W
> [!quote]- W¶> W
${fence}ad-note¶title: W¶W¶${fence}
${fence}encounter¶name: W¶creatures:¶ - 2: W¶${fence}
W ==W== W^[W]
W ^block-id
W %%hidden%% W
W:: W`)

const mixOf = (...kinds) =>
  fc.array(fc.tuple(fc.constantFrom(...kinds.flat()), fc.constantFrom('\n\n', '\n\n', '\n')), {
    minLength: 1,
    maxLength: 14,
    size: 'max'
  })

/** Prose, Markdown and broken HTML, with any of the dialects. Each marker word is different. */
export const mixedBook = fc
  .oneof(
    ...[[], [older], [curly], [obsidian], [older, curly, obsidian]].map((dialects) =>
      mixOf(prose, markdown, html, ...dialects, ...dialects, ...dialects)
    )
  )
  .map((pieces) => {
    let count = 0
    return `Start.\n\n${pieces.flat().join('')}`.replace(/\bW\b/g, () => `wd${count++}q`)
  })
