// kustomize ends the name of a Secret or a ConfigMap that it generates with a hash, which changes with the content.

/** It counts the dash. */
export const GENERATED_SUFFIX_LENGTH: number = 11;
export const GENERATED_SUFFIX: RegExp = new RegExp(`-[2456789bcdfghkmt]{${GENERATED_SUFFIX_LENGTH - 1}}$`);
