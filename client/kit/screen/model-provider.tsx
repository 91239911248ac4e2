import type { ComponentChildren, ComponentType } from 'preact';
import { createContext } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import { required } from '#shared/lists.ts';
import type { Stop } from '../subscriptions.ts';

interface ProviderProps<Model> {
  model: Model;
  /** Starts what runs for as long as the screen does: keys, sounds, the playhead, timers. */
  run(model: Model): Stop;
  children: ComponentChildren;
}

/** The way from a game's components to its model. */
export function modelContext<Model extends object>(): {
  ModelProvider: ComponentType<ProviderProps<Model>>;
  useModel(): Model;
} {
  const Context = createContext<Model | undefined>(undefined);
  return {
    ModelProvider({ model, run, children }) {
      useEffect(() => run(model), [model, run]);
      return (
        <Context.Provider key={model} value={model}>
          {children}
        </Context.Provider>
      );
    },
    useModel: () => required(useContext(Context), 'model'),
  };
}
