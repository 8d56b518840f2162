import { useState } from 'react';
import { NavigationType, useLocation, useNavigationType, useSearchParams } from 'react-router-dom';

/**
 * A field's text, kept in the query string. The address follows the field rather than driving it, since navigation is
 * asynchronous and would drop keystrokes; a link or Back still resets the field.
 */
export function useTypedParameter(name: string): [text: string, type: (text: string) => void] {
  const [params, setParams] = useSearchParams();
  const [{ key }, how] = [useLocation(), useNavigationType()];
  const [field, setField] = useState({ key, text: params.get(name) ?? '' });
  if (field.key !== key)
    setField({ key, text: how === NavigationType.Replace ? field.text : (params.get(name) ?? '') });

  function type(text: string): void {
    setField({ key, text });
    const others = [...params].filter(([other]) => other !== name);
    setParams(text === '' ? others : [...others, [name, text]], { replace: true, preventScrollReset: true });
  }
  return [field.text, type];
}
