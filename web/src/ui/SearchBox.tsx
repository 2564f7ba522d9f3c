interface Props {
  label: string;
  placeholder?: string;
  query: string;
  onSearch: (query: string) => void;
}

export function SearchBox({ label, placeholder = label, query, onSearch }: Props) {
  return (
    <input
      type="search"
      className="search"
      aria-label={label}
      placeholder={placeholder}
      maxLength={100}
      value={query}
      onChange={(event) => onSearch(event.target.value)}
    />
  );
}
