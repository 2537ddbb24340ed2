// First, since it needs a window that has yet to start a server.
import "../markdown.test.mjs";
import "../extension.test.mjs";
import "../guarding.test.mjs";
import "../notes.test.mjs";
import "../playing.test.mjs";
import "../random.test.mjs";
import "../shapes.test.mjs";
import "../typing.test.mjs";
