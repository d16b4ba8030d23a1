import type { VNode } from 'preact';
import type { Field } from '../../../../screen/reply.js';

interface Props {
  readonly field: Field;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

function Control({ field, value, onChange }: Props): VNode {
  const { name, optional, choices, paragraph, range, suggestions, help, blank = 'Qualquer' } = field;
  const common = {
    id: name,
    value,
    required: !optional,
    'aria-describedby': help && `${name}-ajuda`,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => {
      onChange(currentTarget.value);
    },
  };
  if (paragraph) return <textarea {...common} rows={7} />;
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

export function FieldRow(props: Props): VNode {
  const { field, value, onChange } = props;
  const { name, label, help, type, range, choices } = field;
  if (type === 'boolean') {
    return (
      <label class="field check">
        <input
          type="checkbox"
          checked={value === 'sim'}
          onChange={({ currentTarget }) => {
            onChange(currentTarget.checked ? 'sim' : '');
          }}
        />
        <span>
          <b>{label}</b> <small>{help}</small>
        </span>
      </label>
    );
  }
  return (
    <div class={(range ?? choices) ? 'field narrow' : 'field'}>
      <label for={name}>{label}</label>
      <Control {...props} />
      {help && <small id={`${name}-ajuda`}>{help}</small>}
    </div>
  );
}

export function FileRow({
  field,
  file,
  onChange,
}: {
  field: Field;
  file?: File;
  onChange: (file?: File) => void;
}): VNode {
  return (
    <label class={file ? 'field drop chosen' : 'field drop'}>
      <input
        type="file"
        class="unseen"
        onChange={({ currentTarget }) => {
          onChange(currentTarget.files?.[0]);
        }}
      />
      <b>{file?.name ?? 'Escolha um arquivo, ou solte-o aqui'}</b>
      <small>{field.help}</small>
    </label>
  );
}
