/** Where the third-party notices are, which static/bundle/notices writes. */
import { site } from "../site/site";

export const noticesURL = (of: "all" | "fonts") => `${site.root ?? ""}static/notices/${of}.txt`;
