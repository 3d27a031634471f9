const paths = {
  first: "M4 3v10M12.5 3.5 6.5 8l6 4.5z",
  back: "M10 3.5 5.5 8l4.5 4.5",
  play: "M5 3l8 5-8 5z",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  forward: "M6 3.5 10.5 8 6 12.5",

  down: "M4.5 6.5 8 10l3.5-3.5",
  up: "M4.5 9.5 8 6l3.5 3.5",
  close: "M4 4l8 8M12 4l-8 8",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  check: "M3 8.5 6.5 12 13 4.5",
  undo: "M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7",
  redo: "M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3",
  leftPane: "M2 3h12v10H2zM6 3v10",
  rightPane: "M2 3h12v10H2zM10 3v10",
  link: "M6.5 9.5l3-3M7.5 4.5l1-1a2.83 2.83 0 0 1 4 4l-1 1M8.5 11.5l-1 1a2.83 2.83 0 0 1-4-4l1-1",
  outside: "M7 3.5H3V13h9.5V9M9.5 2.5h4v4M13.5 2.5 8 8",
  download: "M8 2.5v8M4.5 7.5 8 11l3.5-3.5M3 13.5h10",
  upload: "M8 11V3M4.5 6 8 2.5 11.5 6M3 13.5h10",
  present: "M2 3h12v8H2zM8 11v2.5M5 13.5h6",
  people: "M6 7.5a2.2 2.2 0 1 0-.01 0M1.8 13.5a4.2 4 0 0 1 8.4 0M10.5 3.3a2.2 2.2 0 0 1 0 4M12 10a4 4 0 0 1 2.2 3.5",
  theme: "M13.5 9.5a5.7 5.7 0 1 1-7-7 5 5 0 0 0 7 7z",
  help: "M8 14.5a6.5 6.5 0 1 0-.01 0M6.2 6.3a1.8 1.8 0 1 1 2.6 1.6c-.5.3-.8.6-.8 1.2M8 11.4v.1",
  warning: "M8 2.5l6.2 11H1.8zM8 6.8v3M8 11.7v.1",
  trash: "M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9",
  edit: "M3 13l.6-3 7.4-7.4 2.4 2.4L6 12.4z",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  layers: "M8 2.5l6 3-6 3-6-3zM2 8.3l6 3 6-3M2 11l6 3 6-3",
  table: "M2 3h12v10H2zM2 6.5h12M6.5 6.5V13",
  legend: "M2 3h3.5v3.5H2zM8 4.8h6M2 11.3h3.5M4 9.5l1.8 1.8L4 13M8 11.3h6",
  bolt: "M9 1.5 3.5 9H8l-1 5.5L12.5 7H8z",
  more: "M2.5 4h11M2.5 8h11M2.5 12h11",
  list: "M6 4h7.5M6 8h7.5M6 12h7.5M2.5 4h.5M2.5 8h.5M2.5 12h.5",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  pressed?: boolean;
  /** Both clicks of a double click count. */
  repeats?: boolean;
}

export function IconButton({ icon, label, onClick, disabled, pressed, repeats }: IconButtonProps) {
  return (
    <button
      type="button"
      class="button quiet icon-only"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      data-repeats={repeats}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
