/** Starts the app from its gzipped copy, since a file server compresses nothing. Offline and on a disk there is only the plain one. */
import { gunzip } from "../gunzip";
import { site } from "../site";

const address = (name: string) => `${site.root}static/${name}?${site.version}`;

gunzip(address("app.bin"))
  .then((text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" })))
  .catch(() => address("app.js"))
  .then((src) => document.head.append(Object.assign(document.createElement("script"), { src })));
