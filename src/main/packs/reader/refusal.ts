/** A file that cannot be read safely. The message is for the host: it names the cause and a fix. */
export class PackRefusal extends Error {
  override name = 'PackRefusal'
}
