import { EndpointChoicesDocument, type EndpointPurpose } from "../api/generated";
import { useData } from "../api/useData";
import { Picker } from "../ui/Picker";

interface Props {
  purpose: EndpointPurpose;
  /** An id or a name; empty for none. */
  value: string;
  onChange: (id: string) => void;
}

export function EndpointPicker({ purpose, value, onChange }: Props) {
  const { data, error } = useData(EndpointChoicesDocument, { purpose });
  const chosen = data?.endpoints.find(({ id, name }) => value === id || value === name);
  const deleted = data && value && !chosen;
  return (
    <Picker
      label="Endpoint"
      required
      hint={
        data?.endpoints.length === 0
          ? "There is none yet. An admin registers endpoints under Settings."
          : undefined
      }
      error={deleted ? "It has been deleted. Choose another." : error?.message}
      options={data?.endpoints.map(({ id, name }) => ({ value: id, label: name })) ?? []}
      value={chosen?.id ?? ""}
      valueLabel={deleted ? "Deleted endpoint" : "Choose an endpoint"}
      onChange={onChange}
    />
  );
}
