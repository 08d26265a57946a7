export {srdCreatures, srdEffects, srdNotice} from './catalogue/srd.js'
export {type Options, remarkMusterbook as default} from './remark/plugin.js'
export {remarkRestoreDirectives} from './remark/restore.js'
export * from './rules/index.js'
