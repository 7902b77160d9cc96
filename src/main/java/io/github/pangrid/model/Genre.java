package io.github.pangrid.model;

import java.util.List;

/**
 * The rules of a genre of pencil puzzle, such as yajilin. They give its {@link PencilClue}s their
 * meaning.
 *
 * @param name the genre's id on puzz.link
 * @param options the genre's own switches that are on, such as {@code full-loop}
 * @param variant whether the rules differ from the genre's, in a way that only the setter can tell
 * @param variantId the setter's word for the variant; usually empty
 */
public record Genre(String name, List<String> options, boolean variant, String variantId)
    implements Clue.Pencil {
  public Genre {
    Requirements.require(!name.isBlank(), "a genre needs a name");
    Requirements.require(variant || variantId.isEmpty(), "only a variant has a variantId");
    options = options.stream().distinct().sorted().toList();
  }

  public Genre(String name) {
    this(name, List.of(), false, "");
  }

  @Override
  public String type() {
    return "genre";
  }

  @Override
  public List<Cell> cells() {
    return List.of();
  }
}
