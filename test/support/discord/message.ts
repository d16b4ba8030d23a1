import { COMPONENTS_V2, EPHEMERAL, flatten, TYPE, type Body, type Component } from './limits.js';

export type Files = Record<string, Buffer>;

/** A message as a client shows it: edits change this very object. */
export class FakeMessage {
  edits = 0;
  onEdit: (() => void) | undefined;

  constructor(
    readonly id: string,
    readonly channelId: string,
    readonly flags: number,
    public body: Body,
    public files: Files,
  ) {}

  get isPrivate(): boolean {
    return Boolean(this.flags & EPHEMERAL);
  }

  get isV2(): boolean {
    return Boolean((this.body.flags ?? 0) & COMPONENTS_V2);
  }

  get blocks(): string[] {
    return [this.body, ...flatten(this.body.components)].flatMap((part) => part.content ?? []);
  }

  get markdown(): string {
    return this.blocks.join('\n');
  }

  /** Its Markdown, less the bold and the escapes. */
  get text(): string {
    return this.markdown.replace(/\\([^\s\w]|_)|\*\*/g, '$1');
  }

  get buttons(): Component[] {
    return flatten(this.body.components).filter((part) => part.type === TYPE.button);
  }

  get menu(): Component | undefined {
    return flatten(this.body.components).find((part) => part.type === TYPE.select);
  }

  /** Of its buttons, and then of its menu. */
  get labels(): string[] {
    return [...this.buttons, ...(this.menu?.options ?? [])].flatMap((control) => control.label ?? []);
  }

  /** The address that it offers, on a button or to copy. */
  get link(): string | undefined {
    return this.buttons.find(({ url }) => url)?.url ?? /^`(http\S+)`$/m.exec(this.markdown)?.[1];
  }

  idOf(label: string): string {
    const button = this.buttons.find((candidate) => candidate.label === label && !candidate.disabled);
    const id = button?.custom_id ?? this.menu?.options?.find((option) => option.label === label)?.value;
    if (!id) throw new Error(`No button "${label}" among [${this.labels.join(', ')}] on:\n${this.text}`);
    return id;
  }

  edit(body: Body, files: Files): void {
    this.body = { ...this.body, ...body };
    if (body.attachments) this.files = files;
    this.edits += 1;
    this.onEdit?.();
  }
}
