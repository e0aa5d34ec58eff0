// The content security policy lets a worker start only from an address that a named policy has passed.

const policy = globalThis.trustedTypes?.createPolicy("own-scripts", { createScriptURL: (address) => address });

/** Return the address of one of the site's own scripts, given from this folder. */
export function scriptAddress(path) {
  const { href } = new URL(path, import.meta.url);
  return policy?.createScriptURL(href) ?? href;
}
