import { useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import type { Field, Form } from '../../../../screen/reply.js';
import { Blocks } from '../parts/blocks.js';
import { useDroppedFile } from '../parts/drop.js';
import { FieldRow, FileRow } from '../parts/fields.js';
import { Frame } from '../parts/frame.js';
import { complain, isBusy, press } from '../state/calls.js';
import { place } from '../state/places.js';
import { recall, remember } from '../state/storage.js';

type Values = Readonly<Record<string, string>>;

/** What is pasted travels as a file. */
const PASTED: Field = {
  name: 'colado',
  label: 'Ou cole a lista',
  help: 'Uma palavra por linha, como “gato - bicho que mia”. Células copiadas de uma planilha também servem.',
  paragraph: true,
  optional: true,
};

function opening({ value, optional, choices = {} }: Field): string {
  return value ?? (optional ? '' : (Object.keys(choices)[0] ?? ''));
}

export function FormPage({ form: { title, call, fields, blocks = [], submit = 'Continuar' } }: { form: Form }): VNode {
  const key = `formulario ${place.peek().key}`;
  const values = useSignal(
    (recall(key) as Values | undefined) ?? Object.fromEntries(fields.map((field) => [field.name, opening(field)])),
  );
  const file = useSignal<File | undefined>(undefined);
  const takesFile = fields.some(({ type }) => type === 'file');
  useDroppedFile(takesFile ? (dropped) => (file.value = dropped) : undefined);
  useSignalEffect(() => {
    remember(key, values.value);
  });

  function onSubmit(event: Event): void {
    event.preventDefault();
    const { [PASTED.name]: pasted = '', ...given } = values.value;
    const upload = takesFile ? (file.value ?? new Blob([pasted])) : undefined;
    const files = fields.filter(({ type }) => type === 'file').map(({ name }) => [name, 'enviado'] as const);
    if (upload?.size === 0 && !file.value) complain('Escolha um arquivo, ou cole a lista.');
    else void press({ ...call, args: { ...call.args, ...given, ...Object.fromEntries(files) } }, upload);
  }

  const row = (field: Field): VNode => (
    <FieldRow
      field={field}
      value={values.value[field.name] ?? ''}
      onChange={(value) => {
        values.value = { ...values.value, [field.name]: value };
        // The last one given is the one that is meant.
        if (field === PASTED) file.value = undefined;
      }}
    />
  );
  return (
    <Frame title={title} kind="for-sheet">
      <form class="sheet fields" noValidate onSubmit={onSubmit}>
        <Blocks blocks={blocks} />
        {fields.map((field) =>
          field.type === 'file' ? (
            <>
              <FileRow field={field} file={file.value} onChange={(chosen) => (file.value = chosen)} />
              {row(PASTED)}
            </>
          ) : (
            row(field)
          ),
        )}
        <div class="buttons">
          <button class="button primary" aria-busy={isBusy.value}>
            {submit}
          </button>
          <button
            type="button"
            class="button quiet"
            onClick={() => {
              history.back();
            }}
          >
            Cancelar
          </button>
        </div>
      </form>
    </Frame>
  );
}
