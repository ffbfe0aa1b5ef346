function cell(text = ""): string {
  // A spreadsheet would run such a text as a formula.
  const inert = /^[\t\r]|^\s*[-=+@＝＋－＠]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** Each row has the same number of cells. Most are the same as the one above, and are quoted only once. */
export function csvText(rows: (string | undefined)[][]): string {
  const cells: string[] = [];
  const lines = rows.map((row, index) => {
    const above = rows[index - 1];
    row.forEach((text, column) => {
      if (!above || text !== above[column]) cells[column] = cell(text);
    });
    return `${cells.join(",")}\r\n`;
  });
  return lines.join("");
}

export function csvLine(cells: (string | undefined)[]): string {
  return `${cells.map(cell).join(",")}\r\n`;
}
