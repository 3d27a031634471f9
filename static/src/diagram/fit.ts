import { isNarrow } from "../shell/panes";
import type { Picture as Drawn, Scene } from "../store/wire";

export interface Room {
  width: number;
  height: number;
}

/** A scene's drawings, the most detailed first. Only on a narrow screen may the picture turn upright between steps. */
export const drawingsOf = (scene: Scene): Drawn[] => [
  scene,
  ...(scene.smaller ?? []).filter(({ turned }) => !turned || isNarrow()),
];

/** The most detailed drawing that the room holds or, if it holds none, the one of which it holds most. */
export function fitted(scene: Scene, room: (drawing: Drawn) => Room): Drawn {
  const share = (drawing: Drawn) => {
    const { width, height } = room(drawing);
    return Math.min(1, width / drawing.width) * Math.min(1, height / drawing.height);
  };
  return drawingsOf(scene).reduce((best, drawing) => (share(drawing) > share(best) ? drawing : best));
}
