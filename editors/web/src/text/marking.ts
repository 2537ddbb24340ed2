// A set of marks on the text, which follow its edits until the server sends others.
import { type Extension, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export interface Mark {
  from: number;
  to: number;
  class: string;
}

export class Marking {
  readonly extension: Extension;
  private readonly set = StateEffect.define<Range<Decoration>[]>();

  constructor({ outlastsEdits }: { outlastsEdits: boolean }) {
    this.extension = StateField.define<DecorationSet>({
      create: () => Decoration.none,
      update: (marks, { effects, docChanged, changes }) => {
        const sent = effects.find((effect) => effect.is(this.set));
        if (sent) return Decoration.set(sent.value, true);
        return outlastsEdits || !docChanged ? marks.map(changes) : Decoration.none;
      },
      provide: (field) => EditorView.decorations.from(field),
    });
  }

  show(view: EditorView, marks: Mark[]): void {
    const shown = marks.filter(({ from, to }) => from < to);
    view.dispatch({
      effects: this.set.of(shown.map((mark) => Decoration.mark({ class: mark.class }).range(mark.from, mark.to))),
    });
  }
}
