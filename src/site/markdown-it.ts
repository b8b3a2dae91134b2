export interface Token {
  readonly type: string;
  readonly children: Token[] | null;
  tag: string;
  content: string;
  attrs: [name: string, value: string][] | null;
}

/** The parts of markdown-it that we use. */
export interface MarkdownIt {
  readonly core: {
    ruler: { push(name: string, rule: (state: { tokens: Token[]; env: { path?: string } }) => void): void };
  };
  readonly utils: { escapeHtml(text: string): string; lib: { mdurl: { decode(url: string): string } } };
}
