import "../extension.test.mjs";
import "../playing.test.mjs";
import "../random.test.mjs";
import "../typing.test.mjs";
