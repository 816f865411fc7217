import { ArrowLeft, CopyPlus, Swords, TriangleAlert, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Subject } from "../../../../src/formats/editing/field-site.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { tryMonster } from "../stage/actions.ts";
import { useWorkshop } from "../state/context.ts";
import { OriginLink } from "../components/origin-link.tsx";
import type { Catalogue } from "./catalogue.ts";
import type { FormEdits } from "./form-edits.ts";
import { FieldRow } from "./field-row.tsx";
import { DefinitionGlyph } from "./glyph.tsx";
import { sectionsOf } from "./sections.ts";
import { spaced } from "../../../forms/wording.ts";
import { nameOf } from "./wording.ts";
import "./form.css";

interface DefinitionFormProps {
  readonly catalogue: Catalogue;
  readonly edits: FormEdits;
  readonly subject: Subject;
  readonly onChoose: (id: string) => void;
  readonly onClose: () => void;
}

export function DefinitionForm({ catalogue, edits, subject, onChoose, onClose }: DefinitionFormProps): JSX.Element {
  const { kind, kinds, loaded } = catalogue;
  const workshop = useWorkshop();
  const { draft, shownPane } = workshop.project.workspace;
  const { preview } = workshop;
  const element = useRef<HTMLFormElement>(null);
  // Where the form takes the list's place, it takes the keyboard too.
  useLayoutEffect(() => {
    if (element.current?.previousElementSibling?.clientWidth === 0) element.current.querySelector("button")?.focus();
  }, []);
  const { definition } = subject;
  const [search, setSearch] = useState("");
  const own = draft.value;
  const isBroken = preview.runState.value !== "live";
  // A form that is behind the text would write old values over new ones.
  const isLocked = loaded?.key !== own?.key || (isBroken && !edits.isAhead.value);
  const error = preview.output.problems.value.find(({ severity }) => severity === "error");
  const wanted = spaced(search.trim().toLowerCase());
  const sections = sectionsOf(kind.fields, kinds)
    .map(({ title, fields }) => ({ title, fields: fields.filter(({ name }) => spaced(name).includes(wanted)) }))
    .filter(({ fields }) => fields.length > 0);
  const jumpTo = (place: number): void => {
    const section = element.current?.querySelectorAll("section")[place];
    section?.parentElement?.scrollTo({ top: section.offsetTop });
    section?.focus({ preventScroll: true });
  };
  const tryIt = (): void => {
    shownPane.value = "Preview";
    void tryMonster(workshop, definition.id);
  };
  return (
    <form
      ref={element}
      class="pane form"
      aria-label={nameOf(definition)}
      noValidate
      onSubmit={(event) => event.preventDefault()}
    >
      <div class="form-head">
        <IconButton icon={ArrowLeft} label="Back to the list" onClick={onClose} />
        <DefinitionGlyph fields={definition.fields} />
        <div class="form-title">
          <h2>{nameOf(definition)}</h2>
          <p>
            <code>{definition.id}</code> <OriginLink origin={definition.origin} />
          </p>
        </div>
      </div>
      <div class="form-actions">
        {kind.name === "monster" && (
          <Button look="primary" icon={Swords} disabled={isLocked} onClick={tryIt}>
            Try this monster
          </Button>
        )}
        <TextField type="search" label="Find a field" value={search} onText={setSearch} />
        {kind.name !== "game" && (
          <IconButton
            icon={CopyPlus}
            label="Make a variant"
            once
            disabled={isLocked}
            onClick={() => onChoose(edits.addVariant(subject) ?? definition.id)}
          />
        )}
        <IconButton
          icon={Undo2}
          label="Undo the last change in a form"
          disabled={!edits.canUndo.value}
          onClick={() => edits.undo(subject)}
        />
      </div>
      {isBroken ? (
        <p class="form-note" data-severity="error" role="alert">
          <TriangleAlert aria-hidden="true" />{" "}
          {isLocked ? "Forms wait until the draft loads." : "The draft does not load."} {error?.message}{" "}
          {error && <OriginLink origin={error} />}
        </p>
      ) : (
        definition.origin.mod !== own?.name && (
          <p class="form-note">
            This is from {definition.origin.mod}, so a change is written as a patch in {own?.name}.
          </p>
        )
      )}
      <div class="form-jumps" role="group" aria-label="Go to a section">
        {sections.map(({ title }, place) => (
          <button key={title} type="button" onClick={() => jumpTo(place)}>
            {title}
          </button>
        ))}
      </div>
      <div class="form-scroll scrolls" key={kind.name}>
        {sections.map(({ title, fields }) => (
          <section key={title} tabIndex={-1}>
            <h3 class="caption">{title}</h3>
            {fields.map(({ name, schema }) => (
              <FieldRow
                key={`${definition.id} ${name}`}
                edits={edits}
                subject={subject}
                name={name}
                schema={schema}
                isLocked={isLocked}
              />
            ))}
          </section>
        ))}
        {sections.length === 0 && <p class="form-hint">No field has that in its name.</p>}
      </div>
    </form>
  );
}
