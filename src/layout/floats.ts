/** Blocks that may leave their place in the text for one where they fit. */
export const floatingClasses = ['mb-stat-block', 'mb-table', 'mb-note', 'mb-handout', 'mb-art', 'mb-chart']
