export { proposeCancellations } from './cancellations'
