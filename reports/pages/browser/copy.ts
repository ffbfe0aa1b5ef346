// The Copy button that follows each command.

addEventListener("click", async ({ target }) => {
  const button = (target as Element).closest(".copy");
  const code = button?.previousElementSibling;
  if (!button || !code) return;
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    button.textContent = "Copied";
  } catch {
    // A page that is served without TLS has no clipboard.
    getSelection()?.selectAllChildren(code);
    button.textContent = "Selected. Copy it with your keys";
  }
});
