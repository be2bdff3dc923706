import { createHash } from 'node:crypto'
import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs'
import { unique } from '../../model/util/lists'

/** Read from each end of the file. Every new night changes its end, and a small file is read whole. */
const SAMPLE_BYTES = 512 * 1024

interface FileState {
  inode: bigint | undefined
  logInode: bigint | undefined
  modified: bigint | undefined
  size: number
  logSize: bigint
}

/** Tells whether anything but Parlour has removed, replaced or written to an open database. */
export class ChangeDetector {
  private expected: FileState
  private contents: string
  /** It stays open until the database is closed, since closing it would also drop SQLite's locks. */
  private descriptor: number | null

  constructor(private readonly file: string) {
    this.descriptor = openSync(file, 'r')
    this.expected = this.read()
    this.contents = this.digest(this.expected)
  }

  get unchanged(): boolean {
    const now = this.read()
    const { expected } = this
    if (now.inode !== expected.inode || now.logInode !== expected.logInode) return false
    if (now.logSize < expected.logSize) return false
    if (now.modified === expected.modified) return true
    // Sync clients and virus scanners set a file's time without changing what is in it.
    if (this.digest(now) !== this.contents) return false
    expected.modified = now.modified
    return true
  }

  /** Whether an exact copy has been moved into the file's place, which is how sync clients write. */
  get isSwappedForCopy(): boolean {
    const [now, { descriptor, expected }] = [this.read(), this]
    const isSwapped = now.inode !== undefined && now.inode !== expected.inode
    const hasLog = now.logInode === expected.logInode && now.logSize >= expected.logSize
    if (descriptor === null || !isSwapped || !hasLog || now.size !== expected.size) return false
    const open = Buffer.allocUnsafe(now.size)
    readSync(descriptor, open, 0, open.length, 0)
    return readFileSync(this.file).equals(open)
  }

  /** Runs one of Parlour's own writes, which is not counted as a change. An earlier one still is. */
  ownWrite(write: () => void): void {
    const { unchanged, expected } = this
    try {
      write()
    } finally {
      if (unchanged) {
        const now = this.read()
        // Most writes go to the log alone.
        const reachedFile = now.modified !== expected.modified || now.logSize < expected.logSize
        if (reachedFile) this.contents = this.digest(now)
        this.expected = { ...now, inode: expected.inode, logInode: expected.logInode }
      }
    }
  }

  /** To be called after the database has been closed. */
  close(): void {
    if (this.descriptor !== null) closeSync(this.descriptor)
    this.descriptor = null
  }

  private digest({ size }: FileState): string {
    if (this.descriptor === null) return ''
    const hash = createHash('sha1').update(`${size}`)
    const sample = Buffer.allocUnsafe(Math.min(size, SAMPLE_BYTES))
    for (const position of unique([0, size - sample.length])) {
      hash.update(sample.subarray(0, readSync(this.descriptor, sample, 0, sample.length, position)))
    }
    return hash.digest('hex')
  }

  private read(): FileState {
    const [main, log] = [this.file, `${this.file}-wal`].map((file) =>
      statSync(file, { bigint: true, throwIfNoEntry: false }),
    )
    return {
      inode: main?.ino,
      logInode: log?.ino,
      modified: main?.mtimeNs,
      size: Number(main?.size ?? 0),
      logSize: log?.size ?? 0n,
    }
  }
}
