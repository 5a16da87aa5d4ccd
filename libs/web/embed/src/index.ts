export { tellHostPage } from './tell-host-page';
