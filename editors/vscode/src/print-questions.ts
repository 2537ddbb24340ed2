// The questions about how to print.
import type { Choices, PrintParams } from "./generated";

/** Puts questions to the user. There is no answer if the user gives up. */
export interface Interviewer {
  /** The keys are the labels to choose from. */
  choose<Answer>(title: string, answers: Record<string, Answer>): Promise<Answer | undefined>;
  enter(title: string, prompt: string): Promise<string | undefined>;
}

export type PrintOptions = Omit<PrintParams, "textDocument" | "file">;

/** Gives nothing if the user gives up. */
type Question = (interview: Interviewer) => Promise<PrintOptions | undefined>;

function choice(title: string, answers: Record<string, PrintOptions | Question>): Question {
  return async (interview) => {
    const chosen = await interview.choose(title, answers);
    return typeof chosen === "function" ? chosen(interview) : chosen;
  };
}

function inTurn(...questions: Question[]): Question {
  return async (interview) => {
    const options: PrintOptions = {};
    for (const question of questions) {
      const chosen = await question(interview);
      if (!chosen) return undefined;
      Object.assign(options, chosen);
    }
    return options;
  };
}

async function askForTitle(interview: Interviewer): Promise<PrintOptions | undefined> {
  const title = await interview.enter("Title", "Leave it empty for none.");
  return title === undefined ? undefined : { title };
}

const SOLUTIONS = {
  "Without solutions": {},
  "With solutions at the back": { solutions: true },
  "With my entries and pencil marks": { entries: true },
};

/** Gives nothing if the user gives up. */
export function askForOptions(interview: Interviewer, { perPage, papers }: Choices): Promise<PrintOptions | undefined> {
  const capitalised = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);
  return inTurn(
    choice("Puzzles", Object.fromEntries(perPage.map((count) => [`${String(count)} to a page`, { perPage: count }]))),
    choice("Paper", Object.fromEntries(papers.map((paper) => [capitalised(paper), { paper }]))),
    choice("Solutions", {
      ...SOLUTIONS,
      "Add a title or hide the grades…": inTurn(
        askForTitle,
        choice("Grades", { "With grades": {}, "Without grades": { grades: false } }),
        choice("Solutions", SOLUTIONS),
      ),
    }),
  )(interview);
}
