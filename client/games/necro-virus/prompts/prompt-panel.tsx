import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Prompt } from '#shared/games/necro-virus/board.ts';
import type { Command } from '#shared/games/necro-virus/commands.ts';
import { victimsAt } from '#shared/games/necro-virus/horde/hunting.ts';
import { TOPIC_OF } from '#shared/games/necro-virus/turn/answers.ts';
import { RESOURCES } from '#shared/games/necro-virus/vocabulary.ts';
import { useModel } from '../model.ts';
import { figureName, RESOURCE_NAMES, tileName } from '../nouns.ts';
import { commandsOf } from '../plans/commands.ts';
import { SurvivorSummary } from '../players/players.tsx';
import { after, answeringOf } from './answering.ts';
import { promptWords, questionOf } from './words.ts';

function Parts({ prompt }: { prompt: Prompt }): JSX.Element {
  const model = useModel();
  const [board, answering] = [model.board.value, answeringOf(model)];
  const { resources = [], figures = [], moves = [], yes } = answering.answer.value;
  const swapped = <Item,>(items: readonly Item[], at: number, among: readonly Item[]): Item[] =>
    items.map((item, place) => (place === at ? (after(among, item) ?? item) : item));
  const picksOne = prompt.kind === 'starve' || prompt.kind === 'bite';
  const hasVictims = moves.some(({ tile }) => victimsAt(board, tile).length > 1);
  return (
    <div class="parts">
      {resources.map((resource, at) => (
        <Button
          key={at}
          repeats
          onClick={() => answering.change({ resources: swapped(resources, at, RESOURCES) })}
        >
          {RESOURCE_NAMES[resource]}
        </Button>
      ))}
      {prompt.kind === 'share' &&
        figures.map((id, at) => (
          <Button
            key={at}
            repeats
            onClick={() => answering.change({ figures: swapped(figures, at, prompt.figures) })}
          >
            {promptWords.share(at + 1, id)}
          </Button>
        ))}
      {picksOne &&
        prompt.figures.map((id) => (
          <Button
            key={id}
            pressed={figures[0] === id}
            onClick={() => answering.change({ figures: [id] })}
          >
            {figureName(id)}
          </Button>
        ))}
      {answering.changeable.value.map(({ zombie: { id, tile } }) => (
        <Button key={id} repeats onClick={() => answering.redirect(id)}>
          {promptWords.step(
            tileName(board.town, tile),
            tileName(board.town, moves.find(({ zombie }) => zombie === id)?.tile ?? tile),
          )}
        </Button>
      ))}
      {hasVictims && (
        <Button pressed={yes === true} onClick={() => answering.change({ yes: !yes })}>
          {promptWords.pickVictims}
        </Button>
      )}
    </div>
  );
}

export function PromptPanel({ prompt }: { prompt: Prompt }): JSX.Element {
  const model = useModel();
  const [commands, [title, line, accept]] = [
    commandsOf(model),
    questionOf(model.board.value, prompt, model.nameOf),
  ];
  const isYesOrNo = prompt.kind === 'seal' || prompt.kind === 'recruit';
  const command: Command = isYesOrNo ? { type: 'answer', yes: true } : answeringOf(model).command();
  const isOneOfMany = command.type === 'accept' && TOPIC_OF[prompt.kind] === 'placing';
  return (
    <>
      <div>
        <h1>{title}</h1>
        <p>{line}</p>
      </div>
      {prompt.recruit && <SurvivorSummary card={prompt.recruit} seat={prompt.seat} />}
      <Parts prompt={prompt} />
      <div class="row even">
        <Button class="tall move primary" keys="Enter" {...commands.offer(command)}>
          {accept}
          {isOneOfMany && <small>{promptWords.andTheRest}</small>}
        </Button>
        {isYesOrNo && (
          <Button keys="N" {...commands.offer({ type: 'answer', yes: false })}>
            {promptWords.no}
          </Button>
        )}
      </div>
    </>
  );
}
