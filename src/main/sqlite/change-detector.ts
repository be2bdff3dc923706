import { createHash } from 'node:crypto'
import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { unique } from '../../model/lists'

/** Read from each end of the file. Every new night changes its end, and a small file is read whole. */
const SAMPLE_BYTES = 512 * 1024

interface FileState {
  /** The inodes of the database and its log. */
  identity: string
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
    if (now.identity !== expected.identity || now.logSize < expected.logSize) return false
    if (now.modified === expected.modified) return true
    // Sync clients and virus scanners set a file's time without changing what is in it.
    if (this.digest(now) !== this.contents) return false
    expected.modified = now.modified
    return true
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
        this.expected = { ...now, identity: expected.identity }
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
      identity: `${main?.ino} ${log?.ino}`,
      modified: main?.mtimeNs,
      size: Number(main?.size ?? 0),
      logSize: log?.size ?? 0n,
    }
  }
}
