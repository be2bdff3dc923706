import { prepareWorkspace } from './workspace.mjs'

prepareWorkspace()
