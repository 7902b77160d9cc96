// Names for people, by the ids that the server's answers use.

export const genreNames = {};

/** The kinds of clue, and the other things on a board that a loss or a verdict may be about. */
export const clueNames = { given: "given", digits: "digits", drawing: "drawing", mark: "drawing", fog: "fog" };

/** Takes an answer of the `list` route. */
export function learnNames({ genres, names }) {
  Object.assign(genreNames, genres);
  Object.assign(clueNames, names);
}
