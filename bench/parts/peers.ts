import {compare, peakMemory} from '../measure.js'
import {peerJobs} from '../peers.js'
import {browser, build, makeBook, options, pagesOf, rounds} from '../setting.js'
import {header, row, seconds, times} from '../table.js'

/** A cold PDF against other tools', and our stages. */
export async function peers(): Promise<void> {
  const stages = []
  header('Chapters', 'Pages', 'Musterbook', 'md-to-pdf', 'pagedjs-cli')
  for (const chapters of options.chapters.split(',').map(Number)) {
    const book = makeBook(chapters, true)
    const jobs = {ours: build(book, '--format', 'pdf'), ...(await peerJobs(book, browser))}
    const {ours, ...rivals} = await compare(jobs, rounds)
    const memory = []
    for (const job of Object.values(jobs)) memory.push(await peakMemory(job))
    const others = Object.values(rivals).map(
      (peer, index) => `${seconds(peer.seconds)} (${times(peer.seconds / ours.seconds)}), ${memory[index + 1]} MB`
    )
    row(chapters, await pagesOf(book), `${seconds(ours.seconds)}, ${memory[0]} MB`, ...others)
    stages.push({chapters, marks: ours.marks})
  }
  header('Chapters', ...Object.keys(stages[0]?.marks ?? {}))
  for (const {chapters, marks} of stages)
    row(chapters, ...Object.values(marks).map((end, index, ends) => seconds(end - (ends[index - 1] ?? 0))))
}
