export { inspectPicture, type PictureFormat, type PictureHeader } from './inspect';
