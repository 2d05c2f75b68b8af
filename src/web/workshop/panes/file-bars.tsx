// The two rows above the editor: the project, and its files.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { printable } from "../../../kit/text.ts";
import { Button } from "../../parts/button.tsx";
import { downloadMenu } from "../actions.ts";
import { LONGEST_NAME } from "../project.ts";
import { chooseFiles, fileMenu, newMenu, projectsMenu } from "../project-menus.ts";
import type { WorkshopState } from "../workshop-state.ts";

interface NameProps {
  readonly label: string;
  readonly name: string;
  readonly rename: (typed: string) => void;
}

/** A name is taken only when it is whole, since it may then be tidied or given a number. */
function NameInput({ label, name, rename }: NameProps): VNode {
  const [typed, setTyped] = useState<string>();
  const shown = typed ?? name;
  const finish = (): void => {
    if (shown !== name) rename(shown);
    setTyped(undefined);
  };
  return (
    <input
      aria-label={label}
      title={`${label}: type to change it`}
      value={shown}
      style={{ "--letters": shown.length }}
      maxLength={LONGEST_NAME}
      autocapitalize="off"
      spellcheck={false}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onBlur={finish}
      onKeyDown={({ key }) => key === "Enter" && finish()}
    />
  );
}

export function ProjectBar({ workshop }: { workshop: WorkshopState }): VNode {
  const { host, project } = workshop;
  return (
    <div class="project-bar">
      <NameInput label="Project name" name={project.name} rename={(name) => workshop.renameProject(name)} />
      <Button host={host} class="plain" action={(modes) => modes.open(projectsMenu(workshop))}>
        Projects
      </Button>
      <Button host={host} class="plain" action={(modes) => modes.open(newMenu(workshop))}>
        New
      </Button>
      <Button host={host} class="plain" action={() => chooseFiles(workshop)}>
        Open
      </Button>
      <Button host={host} class="plain" action={(modes) => modes.open(downloadMenu(workshop))}>
        Download
      </Button>
    </div>
  );
}

export function FileBar({ workshop }: { workshop: WorkshopState }): VNode {
  const { host, editor, project, checker } = workshop;
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    list.current!.children[project.open]!.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [workshop.file.name]);
  const tabs = project.files.map(({ name }, index) => {
    const problems = checker.findings?.problems.filter(({ file }) => file === name) ?? [];
    const worst = problems.find(({ severity }) => severity === "error") ?? problems[0];
    const open = (): void => {
      workshop.openFile(name);
      workshop.focusUnlessTouch();
    };
    return (
      <li key={name} aria-current={index === project.open}>
        {index === project.open ? (
          <NameInput label="File name" name={name} rename={(typed) => workshop.renameFile(typed)} />
        ) : (
          <Button host={host} class="plain" action={open}>
            {printable(name)}
          </Button>
        )}
        {worst && project.files.length > 1 && (
          <span class={`severity-icon ${worst.severity}`} role="img" aria-label={`has ${worst.severity}s`} />
        )}
      </li>
    );
  });
  return (
    <div class="file-bar">
      <ul aria-label="Files" ref={list}>
        {tabs}
      </ul>
      <Button host={host} class="plain" action={(modes) => modes.open(fileMenu(workshop))}>
        File
      </Button>
      <Button host={host} class="plain" disabled={!editor.canUndo} action={() => editor.undo()}>
        Undo
      </Button>
    </div>
  );
}
