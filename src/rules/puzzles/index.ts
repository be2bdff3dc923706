export { generatePuzzle } from './generate'
export { playlistPuzzle } from './playlist'
export type { Puzzle } from './puzzle'
