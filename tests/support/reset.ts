import { setConsoleLanguage } from '../../src/main/language'

// Runs before each test file, since the one before it in this process may have chosen a language.
setConsoleLanguage(null)
