export { evaluate, runScript, type ScriptHost, type ScriptOptions } from './run-script.js'
