// Reads the blocks of a Go template, without running it.

/** `{{ ... }}`, without the braces. */
interface Action {
  code: string;
  start: number;
  end: number;
}

/** From `if`, `with`, `range` or `define` to its `end`. */
export interface Block {
  /** The action that opens it, and each `else`. */
  heads: string[];
  /** The text after each head. */
  branches: string[];
}

const ACTION = /\{\{-?\s*(?:\/\*[\s\S]*?\*\/\s*-?|((?:"(?:\\.|[^"\\\n])*"|`[^`]*`|[^"`}]|\}(?!\}))*))\}\}/g;

function actionsIn(text: string): Action[] {
  return [...text.matchAll(ACTION)].map(({ 0: whole, 1: code = "", index }) => ({
    code,
    start: index,
    end: index + whole.length,
  }));
}

/** Without comments, and without what is printed as it stands. */
export function codeIn(text: string): string[] {
  return actionsIn(text).map(({ code }) => code);
}

/** The pieces of lines that are printed as they stand. */
export function literalsIn(text: string): string[] {
  return text
    .replace(ACTION, "\n")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith("#"));
}

export function blocksIn(text: string): Block[] {
  const blocks: Block[] = [];
  const open: Action[][] = [];
  for (const action of actionsIn(text)) {
    if (/^(if|with|range|define|block)\b/.test(action.code)) open.push([action]);
    else if (/^else\b/.test(action.code)) open.at(-1)?.push(action);
    else if (/^end\b/.test(action.code)) {
      const heads = open.pop() ?? [];
      const branches = heads.map(({ end }, index) => text.slice(end, (heads[index + 1] ?? action).start));
      blocks.push({ heads: heads.map(({ code }) => code), branches });
    }
  }
  return blocks;
}
