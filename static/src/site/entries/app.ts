/** The app on the static site. Its modules read `start` as they load, so that is settled first. */
import { chooseEngine } from "../../socket/socket";
import { inWorkers } from "../engine";
import { chooseStart } from "../start";

chooseStart().then(async (recorded) => {
  chooseEngine(inWorkers(recorded));
  await import("../../pages/app");
  (await import("../Loading")).install();
});
