// Starts the board's page in its frame, which gives it the window of its own that it has in VS Code.
import { BoardPage } from "../../../vscode/src/board/page/page";
import type { BoardFrame } from "./pane";

const { host, attach } = frameElement as BoardFrame;
attach(new BoardPage(host));
