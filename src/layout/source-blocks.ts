export interface SourceBlock {
  element: HTMLElement
  line?: string
}

/** A section's blocks, to be compared. Their lines are set apart, since those move for every block below a new one. */
export function sourceBlocks(
  html: string,
  holderIn = (content: ParentNode): ParentNode | null => content
): SourceBlock[] {
  const template = Object.assign(document.createElement('template'), {innerHTML: html})
  const elements = [...(holderIn(template.content)?.children ?? [])] as HTMLElement[]
  return elements.map((element) => {
    const {line} = element.dataset
    delete element.dataset.line
    return {element, line}
  })
}
