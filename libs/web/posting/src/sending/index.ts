export { PostingApi } from './delivery';
export { DeliveryNotices } from './delivery-notices';
