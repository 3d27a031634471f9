import { useEffect, useId, useState } from "preact/hooks";
import type { Field } from "../store/wire";

interface FieldProps {
  field: Field;
  value: string;
  onChange: (value: string) => void;
  /** Reports typing only once it is finished, by Enter, Escape or leaving the field. */
  whenDone?: boolean;
}

type Typed = { currentTarget: { value: string } };

const unquoted = (python: string) => python.replace(/^"([^"]*)"$/, "$1");

/** A suggestion joins a list, or leaves it if it is there already. */
function toggled(list: string, item: string): string {
  const padded = `, ${list.trim()}, `;
  if (padded.includes(`, ${item}, `)) return padded.replace(`, ${item}, `, ", ").slice(2, -2);
  return list.trim() ? `${list.trim()}, ${item}` : item;
}

/** One argument, with its suggestions as buttons so that nobody has to type. */
export function FieldRow({ field, value, onChange, whenDone }: FieldProps) {
  const id = useId();
  // Until it is reported, typing must outlast the redraw that the end of a run brings.
  const [unreported, setUnreported] = useState<string>();
  useEffect(() => setUnreported(undefined), [value]);
  const { control, suggestions = [] } = field;
  const isChosen = (suggestion: string) =>
    control === "list"
      ? `, ${value.trim()}, `.includes(`, ${suggestion}, `)
      : suggestion === (value || field.placeholder);
  const typing = {
    id,
    name: field.key,
    value: unreported ?? value,
    placeholder: field.placeholder,
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off",
    onInput: ({ currentTarget }: Typed) => (whenDone ? setUnreported : onChange)(currentTarget.value),
    onChange: ({ currentTarget }: Typed) => whenDone && onChange(currentTarget.value),
    onKeyDown: (event: KeyboardEvent & Typed) => {
      if (!whenDone) return;
      if (event.key === "Enter") event.preventDefault();
      if (event.key === "Enter" || (event.key === "Escape" && unreported)) onChange(event.currentTarget.value);
    },
  } as const;
  const multiline = control === "lines" || field.value.includes("\n");
  return (
    <fieldset class="form-field" data-control={control} data-field={field.key}>
      <legend>{control === "choice" ? field.label : <label for={id}>{field.label}</label>}</legend>
      {multiline && <textarea rows={Math.min(7, Math.max(3, value.split("\n").length))} {...typing} />}
      {!multiline && control !== "choice" && <input type="text" {...typing} />}
      <div class="pills">
        {suggestions.map((suggestion) => (
          <button
            key={suggestion}
            type="button"
            class="pill"
            aria-pressed={isChosen(suggestion)}
            onClick={() => {
              if (control === "list") onChange(toggled(value, suggestion));
              else onChange(suggestion === value && field.placeholder ? "" : suggestion);
            }}
          >
            {unquoted(suggestion)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

interface ChoiceProps<Value> {
  name: string;
  label: string;
  options: [Value, string][];
  value: Value;
  onChange: (value: Value) => void;
}

export function Choice<Value>({ name, label, options, value, onChange }: ChoiceProps<Value>) {
  return (
    <fieldset class="form-field" data-field={name}>
      <legend>{label}</legend>
      <div class="pills">
        {options.map(([option, text]) => (
          <button
            key={option}
            type="button"
            class="pill"
            aria-pressed={option === value}
            onClick={() => onChange(option)}
          >
            {text}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
