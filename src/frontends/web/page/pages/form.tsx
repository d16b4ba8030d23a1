// A form that the server describes, with a control for each field.
import { useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import type { Field, Form } from '../../../../screen/reply.js';
import { Blocks } from '../parts/blocks.js';
import { TextButton } from '../parts/buttons.js';
import { Frame } from '../parts/frame.js';
import { useDroppedFile } from '../parts/hooks.js';
import { isBusy, press, showProblem } from '../state/calls.js';
import { recall, remember, view } from '../state/navigation.js';

type Values = Readonly<Record<string, string>>;

/** Offered beside every file field. What is pasted in it is sent as the file. */
const PASTED: Field = {
  name: 'colado',
  label: 'Ou cole a lista',
  help: 'Uma palavra por linha, como “gato - bicho que mia”. Células copiadas de uma planilha também servem.',
  paragraph: true,
  optional: true,
};

function initialValue({ value, optional, choices = {} }: Field): string {
  return value ?? (optional ? '' : (Object.keys(choices)[0] ?? ''));
}

function Control({ field, value }: { field: Field; value: string }): VNode {
  const { name, optional, choices, paragraph, range, suggestions, help, blank = 'Qualquer' } = field;
  const common = { id: name, value, required: !optional, 'aria-describedby': help && `${name}-ajuda` };
  if (paragraph) return <textarea {...common} rows={Math.min(Math.max(7, field.value?.split('\n').length ?? 0), 16)} />;
  if (choices) {
    return (
      <select {...common}>
        {optional && <option value="">{blank}</option>}
        {Object.entries(choices).map(([choice, label]) => (
          <option value={choice}>{label}</option>
        ))}
      </select>
    );
  }
  return (
    <>
      <input
        {...common}
        autocomplete="off"
        inputMode={range && 'numeric'}
        placeholder={range && `de ${range[0]} a ${range[1]}`}
        list={suggestions && `${name}-lista`}
      />
      {suggestions && (
        <datalist id={`${name}-lista`}>
          {suggestions.map((suggestion) => (
            <option value={suggestion} />
          ))}
        </datalist>
      )}
    </>
  );
}

function Options({ field: { name, label, choices = {}, notes = {} }, value }: { field: Field; value: string }): VNode {
  return (
    <fieldset class="field picks">
      <legend>{label}</legend>
      {Object.entries(choices).map(([choice, text]) => (
        <label class={choice === value ? 'check chosen' : 'check'}>
          <input
            type="radio"
            name={name}
            value={choice}
            checked={choice === value}
            disabled={notes[choice]?.isDisabled}
          />
          <span>
            <b>{text}</b> <small>{notes[choice]?.text}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

function FieldRow({ field, value = '' }: { field: Field; value?: string }): VNode {
  const { name, label, help, type, range, choices } = field;
  if (field.notes) return <Options field={field} value={value} />;
  if (type === 'boolean') {
    return (
      <label class="field check">
        <input type="checkbox" id={name} checked={value === 'sim'} />
        <span>
          <b>{label}</b> <small>{help}</small>
        </span>
      </label>
    );
  }
  return (
    <div class={(range ?? choices) ? 'field narrow' : 'field'}>
      <label for={name}>{label}</label>
      <Control field={field} value={value} />
      {help && <small id={`${name}-ajuda`}>{help}</small>}
    </div>
  );
}

function FileRow({ field, file }: { field: Field; file?: File }): VNode {
  return (
    <label class={file ? 'field drop chosen' : 'field drop'}>
      <input type="file" class="unseen" />
      <b>{file?.name ?? 'Escolha um arquivo, ou solte-o aqui'}</b>
      <small>{field.help}</small>
    </label>
  );
}

export function FormPage({ form: { title, call, fields, blocks = [], submit = 'Continuar' } }: { form: Form }): VNode {
  const key = `formulario ${view.peek().key}`;
  const values = useSignal(
    (recall(key) as Values | undefined) ?? Object.fromEntries(fields.map((field) => [field.name, initialValue(field)])),
  );
  const file = useSignal<File>();
  const takesFile = fields.some(({ type }) => type === 'file');
  useDroppedFile(takesFile ? (dropped) => (file.value = dropped) : undefined);
  useSignalEffect(() => {
    remember(key, values.value);
  });

  function onInput({ target }: Event): void {
    const { id, name, type, value, checked, files } = target as HTMLInputElement;
    if (type === 'file') file.value = files?.[0];
    else values.value = { ...values.value, [id || name]: type === 'checkbox' ? (checked ? 'sim' : '') : value };
    // Pasting after choosing a file replaces that file.
    if (id === PASTED.name) file.value = undefined;
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    const { [PASTED.name]: pasted = '', ...given } = values.value;
    const upload = takesFile ? (file.value ?? new Blob([pasted])) : undefined;
    const files = fields.filter(({ type }) => type === 'file').map(({ name }) => [name, 'enviado'] as const);
    if (upload?.size === 0 && !file.value) showProblem('Escolha um arquivo, ou cole a lista.');
    else void press({ ...call, args: { ...call.args, ...given, ...Object.fromEntries(files) } }, upload);
  }

  return (
    <Frame title={title} kind="for-panel">
      <form class="panel fields" noValidate onInput={onInput} onSubmit={onSubmit}>
        <Blocks blocks={blocks} />
        {fields.map((field) =>
          field.type === 'file' ? (
            <>
              <FileRow field={field} file={file.value} />
              <FieldRow field={PASTED} value={values.value[PASTED.name]} />
            </>
          ) : (
            <FieldRow field={field} value={values.value[field.name]} />
          ),
        )}
        <div class="buttons">
          <button class="button primary" aria-busy={isBusy.value}>
            {submit}
          </button>
          <TextButton label="Cancelar" kind="quiet" onClick={history.back.bind(history)} />
        </div>
      </form>
    </Frame>
  );
}
