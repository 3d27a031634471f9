import { formats } from "../slides/formats";

globalThis.slideFormats = formats;
