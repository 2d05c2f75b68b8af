// The workshop's form controls, each with its label.
import type { VNode } from "preact";
import { printable } from "../../../kit/text.ts";

interface SelectProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly choices: readonly (readonly [value: Value, words: string])[];
  readonly choose: (value: Value) => void;
}

export function Select<Value>({ label, value, choices, choose }: SelectProps<Value>): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select onChange={({ currentTarget }) => choose(choices[currentTarget.selectedIndex]![0])}>
        {choices.map(([one, words]) => (
          <option selected={one === value}>{printable(words)}</option>
        ))}
      </select>
    </label>
  );
}

interface CheckboxProps {
  readonly label: string;
  readonly isOn: boolean;
  readonly set: (isOn: boolean) => void;
}

export function Checkbox({ label, isOn, set }: CheckboxProps): VNode {
  return (
    <label class="field tick">
      <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => set(currentTarget.checked)} />
      {label}
    </label>
  );
}
