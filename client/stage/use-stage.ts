import { useEffect, useState } from 'preact/hooks';
import { Stage } from './stage.ts';

/** A stage that lives as long as the component. It is not there until the renderer has started. */
export function useStage(): Stage | undefined {
  const [stage, setStage] = useState<Stage>();
  useEffect(() => {
    const starting = Stage.create();
    starting.then(setStage);
    return () => {
      starting.then((started) => started.destroy());
    };
  }, []);
  return stage;
}
