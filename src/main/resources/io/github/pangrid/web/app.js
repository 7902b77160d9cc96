// Starts the page. Its parts meet in state.js, and each listens there for what concerns it.
import "./puzzle.js";
import "./toolbar.js";
import "./booklet.js";
import { showExamples } from "./examples.js";
import { restore } from "./session.js";

document.onsubmit = (event) => event.preventDefault();
restore();
showExamples();
