import { useEffect, useState } from 'preact/hooks';
import { MapCanvas } from './map-canvas.ts';

/** A canvas that lives as long as the component. It is not there until the renderer has started. */
export function useMapCanvas(): MapCanvas | undefined {
  const [canvas, setCanvas] = useState<MapCanvas>();
  useEffect(() => {
    const starting = MapCanvas.create();
    starting.then(setCanvas);
    return () => {
      starting.then((started) => started.destroy());
    };
  }, []);
  return canvas;
}
