// The files that say which libraries the bundles hold. None has a time or a path, so each build writes the same.

function notices(product, libraries) {
  const entries = libraries.map(({ name, version, license, hasLicenceFile, texts }) => {
    const remarks = hasLicenceFile ? [] : ["It is published without a licence file. This is what it states instead."];
    return [`${name} ${version}\nLicence: ${license}`, ...remarks, ...texts].join("\n\n");
  });
  const opening = `${product.name} ${product.version} holds the following libraries. These terms are theirs, and not the product's.`;
  return `${[opening, ...entries].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}

function componentOf(type, { name, version }) {
  const purl = `pkg:npm/${name.replace("@", "%40")}@${version}`;
  return { type, "bom-ref": purl, name, version, purl };
}

function sbom(product, libraries) {
  const application = componentOf("application", product);
  const components = libraries.map((library) => ({
    ...componentOf("library", library),
    scope: "required",
    licenses: [library.license.includes(" ") ? { expression: library.license } : { license: { id: library.license } }],
  }));
  return {
    bomFormat: "CycloneDX",
    specVersion: "1.5",
    version: 1,
    metadata: { component: application },
    components,
    dependencies: [{ ref: application.purl, dependsOn: components.map(({ purl }) => purl) }],
  };
}

/** Scanners of folders, such as `trivy fs`, read lock files and no SBOM. Nothing is ever installed from this one. */
function lockFile({ name, version }, libraries) {
  const packages = { "": { name, version } };
  for (const library of libraries) {
    // npm's layout has room for a second version only under another package.
    let place = `node_modules/${library.name}`;
    while (place in packages) place += `/node_modules/${library.name}`;
    packages[place] = { version: library.version, license: library.license };
  }
  return { name, version, lockfileVersion: 3, packages };
}

/** Each file's text, by its name in dist. */
export function inventoryOf(product, libraries) {
  const asJson = (document) => `${JSON.stringify(document, null, 2)}\n`;
  return {
    "THIRD-PARTY-NOTICES.txt": notices(product, libraries),
    "diki-functions.cdx.json": asJson(sbom(product, libraries)),
    "package-lock.json": asJson(lockFile(product, libraries)),
  };
}
