import { useEffect, useEffectEvent } from 'react'

export function useListener(type, listener) {
  const onEvent = useEffectEvent(listener)
  useEffect(() => {
    const listen = (event) => onEvent(event)
    window.addEventListener(type, listen)
    return () => window.removeEventListener(type, listen)
  }, [type])
}
