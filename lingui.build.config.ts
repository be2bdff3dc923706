import config from './lingui.config'

// The pseudo-language is built, but has no messages of its own to extract.
export default {
  ...config,
  locales: [...config.locales, 'pseudo'],
  pseudoLocale: { locale: 'pseudo' },
}
