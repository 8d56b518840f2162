import { useState } from 'react';
import { NavigationType, useLocation, useNavigationType, useSearchParams } from 'react-router-dom';

const WRITTEN_BY_FIELD = 'field';

interface QueryField {
  typed: string;
  params: URLSearchParams;
  /** Sets parameters, the field's among them, in the present history entry. An empty value removes one. */
  change: (values: Record<string, string>) => void;
}

/**
 * A field kept in the query string. The address follows the field rather than driving it, since navigation is asynchronous and
 * would drop keystrokes. Only a change from outside, such as a link or Back, is copied into the field.
 */
export function useQueryField(name = 'q'): QueryField {
  const location = useLocation();
  const navigationType = useNavigationType();
  const [inAddress, setInAddress] = useSearchParams();
  const [field, setField] = useState({ params: inAddress, locationKey: location.key });

  if (field.locationKey !== location.key) {
    const isOwn = navigationType === NavigationType.Replace && location.state === WRITTEN_BY_FIELD;
    setField({ params: isOwn ? field.params : inAddress, locationKey: location.key });
  }

  return {
    typed: field.params.get(name) ?? '',
    params: field.params,
    change(values) {
      const params = new URLSearchParams(field.params);
      for (const [key, value] of Object.entries(values)) {
        if (value === '') params.delete(key);
        else params.set(key, value);
      }
      setField({ ...field, params });
      setInAddress(params, { replace: true, state: WRITTEN_BY_FIELD });
    },
  };
}
